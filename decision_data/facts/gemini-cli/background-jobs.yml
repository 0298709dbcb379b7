title: Listing and stopping background commands
subjects: [/shells, /tasks, background shells, background tasks]
statements:
  - seen: "0.36.0"
    recorded: 2027-01-02
    text: >-
      `/shells` showed the commands running in the background.
    evidence:
      - kind: source
        release: "0.36.0"
        url: https://github.com/google-gemini/gemini-cli/blob/v0.36.0/packages/cli/src/ui/commands/shellsCommand.ts
        terms: [shellsCommand]
  - since: "0.37.0"
    released: 2026-04-08
    recorded: 2027-01-02
    text: >-
      `/tasks` shows the commands running in the background, and Ctrl+K stops the selected one.
    conditions: We read this in the code and have not tried it.
    advice: Type `/tasks` where the docs say `/shells`.
    contradicts: Use `/shells` to see background commands in Gemini CLI.
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [tasksCommand]
        note: The docs still call the command `/shells`, a name that the code no longer has.
      - kind: docs
        url: https://geminicli.com/docs/reference/keyboard-shortcuts#background-shell-controls
        terms: [background.kill, Ctrl+K]
      - kind: source
        release: "0.37.0"
        url: https://github.com/google-gemini/gemini-cli/blob/v0.37.0/packages/cli/src/ui/commands/tasksCommand.ts
        terms: [tasksCommand]
