"""The verdict for the Codex session that runs this with `!`."""

import os
import sys

sys.path[0] = os.path.join(sys.path[0], "extension")

from forkpoint_now.in_agent import from_shell

print(from_shell("codex", "now.py", sys.argv[1:]))
print("Codex hides the middle of a long output. If it did, press Ctrl+T and read every step before you act.")
