"""The flow, the table, cards and the skill on a page and in its mirror."""
