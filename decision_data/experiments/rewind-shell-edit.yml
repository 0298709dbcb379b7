question: Does a rewind undo a change that a shell command made?
agents: [claude-code, codex, gemini-cli, copilot-cli]
protocol:
  - Send a first message.
  - Ask the agent to create one file with its editing tool and another with a shell command, in one turn.
  - Rewind to before that message with `/rewind`, or Esc twice in Codex. Restore code too, if that is offered.
  - Look for the file that the shell command created.
outcomes:
  stays: No. The file is still there.
  undone: Yes. The file is gone.
limits: The change is a new file, in a folder that is not a Git repository.
