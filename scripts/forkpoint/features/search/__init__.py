"""The search of our own theme."""
