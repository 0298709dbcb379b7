title: Seeing background commands
subjects: [/tasks]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      `/tasks` lists the subagents and background commands of the present session, and `x` stops the one
      that is selected. After a fork, those of the original are not in the list.
    evidence:
      - kind: run
        release: "1.0.102"
        date: 2027-01-02
        note: >-
          We started a background command and opened `/tasks`, before and after `/fork`. We read the key
          in its footer.
        not_run: No subagent was running, and we did not press `x`.
