"""The plugin's hooks, command and status line."""

import sys

from forkpoint_now.hooks import main

main(*sys.argv[1:])
