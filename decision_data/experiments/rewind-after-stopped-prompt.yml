question: Can you go back with Esc in Codex after a hook has stopped a prompt?
agents: [codex]
protocol:
  - Install a `UserPromptSubmit` hook, and trust it. As a control, send two messages and go back over the second.
  - 'Have the hook stop one prompt with `continue: false`. Send another message, and go back over that.'
  - 'Do the same in a new conversation with `decision: block`.'
outcomes:
  "stopped: fails, blocked: fails": No. Codex says that the selected prompt was not found in the persisted thread.
  "stopped: works, blocked: works": Yes.
