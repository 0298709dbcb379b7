"""OpenCode, in both of its lines of releases."""
