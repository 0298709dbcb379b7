question: Does a line that is pasted after `!` run in the project's shell, and show what it prints?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Send a message, type `!`, and paste a line with `$(...)` and `&&` that creates a file and prints a word as an error.
  - Look for the file and the word. Then see whether the input box takes a message, or needs Esc first.
outcomes:
  runs: The line runs in the project's folder and its output is shown. The next line is a message again.
  runs, stays in shell: The same, but the next line goes to the shell too, until you press Esc.
  does not run: The line creates no file.
