"""The flow and the table as instructions to an agent."""
