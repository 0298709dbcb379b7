question: When does a `SessionStart` hook run in Gemini CLI, and when does its text reach the model?
agents: [gemini-cli]
protocol:
  - Install a `SessionStart` hook that notes each run and returns a file's text as `additionalContext`.
  - Change the file before each of a start, a compression, a clear and a resume. Send two messages after each, and look for the text.
outcomes:
  "start: sent; compress: no run; clear: dropped; resume: dropped": It runs at the start, after a clear and on resume, but its text reaches the model only at the start.
