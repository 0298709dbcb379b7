question: How do you take back a message that waits for the end of the turn?
agents: [copilot-cli, opencode]
protocol:
  - While a command runs, hold a message, with Ctrl+Q in Copilot CLI or with Ctrl+X and Enter in OpenCode.
  - Press Up, and erase the text that comes into the input box. Let the command end, send another message, and look for the held one in its request.
  - Do it again, but press Ctrl+C in Copilot CLI. In OpenCode press Ctrl+X, Q and Ctrl+D. See also whether the command was stopped.
outcomes:
  "Up: sent, turn goes on; keys: removed, turn stops": Up gives only a copy, and the message is still sent. The keys remove it, and stop the turn too.
  "Up: sent, turn goes on; keys: removed, turn goes on": Up gives only a copy, and the message is still sent. The keys remove it, and the turn goes on.
limits: Only one message is held.
