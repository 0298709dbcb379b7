name: background
also: [background job, background jobs, background command, background commands]
automatic: false
definition: >-
  Said of work that runs on while the conversation continues, such as a dev server. The turn can end before
  it does.
facts: [claude-code/tasks, codex/background-jobs, gemini-cli/background-jobs]
see: [foreground, idle]
