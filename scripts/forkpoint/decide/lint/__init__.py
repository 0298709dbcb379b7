"""Faults in the flow and the table, and what would make a card unsafe."""
