"""The verdict for the Codex session that runs this with `!`."""

import os
import sys

sys.path[0] = os.path.join(sys.path[0], "extension")

from forkpoint_now.in_agent import from_shell
from forkpoint_now.launcher import short_line

print(from_shell("codex", short_line(), sys.argv[1:]))
