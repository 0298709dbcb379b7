question: What changes in the prompt when Copilot CLI forks?
agents: [copilot-cli]
protocol:
  - Point the agent at a proxy that logs requests. Send a message, type `/fork`, and send another.
  - Find the session's folder in the system prompt of each request. Put the first in the place of the second, and compare the requests.
outcomes:
  session-folder: Only the session's own folder, which the system prompt names.
  more: More than the session's folder.
  nothing: Nothing.
limits: It compares requests. Whether the vendor's cache is hit, and what is billed, cannot be seen here.
