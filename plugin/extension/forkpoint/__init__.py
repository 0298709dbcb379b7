"""Build a decision guide from cited facts, and find out when they go stale."""

__version__ = "0.1.0"
