title: A goal for a long task
subjects: [/goal]
statements:
  - seen: "0.125.0"
    recorded: 2027-01-02
    text: Codex had no `/goal` command.
    evidence:
      - kind: source
        release: "0.125.0"
        terms: []
        note: The program's list of commands lacks it.
  - seen: "0.128.0"
    recorded: 2027-01-02
    text: >-
      `/goal` sets or shows the goal of a long task.
    conditions: We read this in the program and have not tried it.
    advice: For a task of many turns, state the goal with `/goal` as well as in your notes.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [set or view the goal for a long-running task]
        note: The program's own text.
      - kind: source
        release: "0.128.0"
        terms: [set or view the goal for a long-running task]
        note: The program's own text. 0.125.0, the release before it that we could get, lacks it.
