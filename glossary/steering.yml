name: steering
automatic: false
definition: Sending a message into a running turn, to change its course without stopping it.
facts: [claude-code/queue-text, codex/queue, gemini-cli/steering]
see: [queue, turn]
