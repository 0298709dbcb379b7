"""The companion: the verdict for a real session, in `forkpoint now` and in the plugin's hooks and command.

An agent installs this folder as it is, so it runs on the standard library of Python 3.9. It knows the guide
only as the files in `compiled/`, which `make plugin` writes.
"""


class Mistake(Exception):
    """Something that the user can correct, such as a file that is no session. The message says how."""
