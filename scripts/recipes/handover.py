"""A SessionStart hook for Claude Code that puts the project's handover file into the context."""

import os
import sys

from forkpoint_now.handover import handover

if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(handover(os.environ.get("CLAUDE_PROJECT_DIR") or os.getcwd()).encode())
    except Exception as error:  # noqa: BLE001 - no failure here is worth stopping the agent for
        print(f"handover.py: {error!r}", file=sys.stderr)
