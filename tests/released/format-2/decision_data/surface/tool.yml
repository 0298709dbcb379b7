# Written by `forkpoint surface --save`. It shows that a name exists, and not what the name does.
release: 2.1.40
program: tinbarrow
commands:
- /help
flags:
- --version
subcommands:
- tinbarrow resume
- tinbarrow send
- tinbarrow send --split
- tinbarrow undo
settings:
- chunk.size
