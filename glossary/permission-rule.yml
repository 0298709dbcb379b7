name: permission rule
also: [permission rules]
definition: >-
  A setting that makes the agent allow, ask about or refuse an action. The program enforces it, whatever
  the model remembers.
why: A limit given in chat lasts only as long as the model can see it and chooses to follow it.
how: >-
  Rules live in a configuration file, outside the conversation. The agent tests a tool call against them
  before running it.
for_you: If forgetting a limit would do harm, as with a push or a deploy, make it a rule.
facts: [claude-code/chat-limits-need-rules, codex/permission-rules, gemini-cli/permission-rules]
see: [instruction-file, hook]
