question: In a Git project, which changes does a rewind undo?
agents: [gemini-cli, copilot-cli, opencode]
protocol:
  - In one turn, ask the agent to create two files with its editing tool and a third with a shell command.
  - Change one of the first two yourself, and create a fourth file.
  - Rewind that turn with `/rewind` and its files, or `/undo` in OpenCode.
  - See which files are gone.
outcomes:
  tool: Only what the editing tool made. The file that you changed afterwards stays, and so do your own and the shell command's.
  tool, shell: What the editing tool and the shell command made. The file that you changed afterwards stays, and so does your own.
  tool, shell, changed-by-you: All that the turn made, even the file that you changed afterwards. Only your own file stays.
limits: Every change is a new file that Git does not ignore, and yours are made after the turn has ended.
