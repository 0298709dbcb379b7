"""The plugin's hooks, command and status line. `forkpoint build` writes this whole folder."""

import sys

from forkpoint.now.hooks import main

main(*sys.argv[1:])
