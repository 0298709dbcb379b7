"""The verdict for a real session: `forkpoint now`, and the plugin's hooks, command and status line.

The plugin is a copy of this package and of what it imports, so all of that runs on the standard library of
Python 3.9. It knows the guide only as the files in `compiled/`, which `features/plugin` writes.
"""
