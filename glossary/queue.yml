name: queue
also: [queued]
automatic: false
definition: Where messages and commands typed during a turn wait until the agent can take them.
why: You can type while the agent works, but it cannot act on new input at just any moment.
how: >-
  A message may join the running turn or wait for the next. A command may wait, run at once or be refused,
  so input does not always run in the order typed.
for_you: >-
  When order matters, as with a clear and the prompt after it, wait until the agent is idle and send one
  line at a time.
facts: [claude-code/queue-text, claude-code/queue-commands, codex/queue, gemini-cli/queue]
see: [turn, steering, slash-command]
