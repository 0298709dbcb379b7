"""OpenCode, in its 1.x line of releases."""
