question: How long is a command's default timeout, and when is a command stopped there?
agents: [claude-code]
protocol:
  - Have the agent run a command that waits, and time how long the turn stands still.
  - Start with `--bare`, and have it run another with a timeout of two seconds. See whether it still runs when the turn has ended.
  - Do the same with `CLAUDE_CODE_DISABLE_BACKGROUND_TASKS=1`.
outcomes:
  "2 minutes, runs on; stopped with --bare, tasks off": Two minutes, and then it runs on in the background. With `--bare`, or with background tasks turned off, it is stopped.
limits: The time is rounded to half a minute.
