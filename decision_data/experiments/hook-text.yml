question: Does the plain text that a hook prints reach the model, and how much of it?
agents: [claude-code]
protocol:
  - Install a `SessionStart` hook in your user settings and a `UserPromptSubmit` hook in the project's. Each prints a file.
  - Send a message and look for both texts in the request.
  - Make the second text 9,900 and then 10,100 characters long, and look for its end.
outcomes:
  start, prompt, 9900 whole, 10100 as a path: Both texts arrive. One of 9,900 characters arrives whole, and one of 10,100 as its start and the path of a file.
