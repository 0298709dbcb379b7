question: Does a rewind undo a change that the agent's editing tool made?
agents: [claude-code, codex, gemini-cli, opencode]
protocol:
  - Send a first message.
  - Ask the agent to create a file with its editing tool.
  - Rewind to before that message with `/rewind`, Esc twice in Codex or `/undo` in OpenCode. Restore code too, if that is offered.
  - Look for the file.
outcomes:
  stays: No. The file is still there.
  undone: Yes. The file is gone.
limits: The change is a new file, in a folder that is not a Git repository.
