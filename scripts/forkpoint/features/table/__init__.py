"""The decision table: how each action is done in each agent, and what it leaves."""
