name: context window
also: [context windows]
definition: >-
  The most text that a model can take in at once, counted in tokens. Instructions, messages and tool output
  all have to fit in it.
why: A model remembers nothing between requests, and it can read only so much in one.
how: >-
  The agent sends the conversation again with each request, so the window fills as you work. Before it
  overflows, something has to be summarised or dropped.
for_you: >-
  A large window is a limit, not a target. Read the size from the meter, not from what the model says
  about its own room.
facts: [claude-code/context-size, codex/context-window, gemini-cli/context-window]
see: [context, token, compaction]
