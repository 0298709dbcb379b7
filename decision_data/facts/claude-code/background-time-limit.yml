title: How long a background command may run
subjects: [background command time limit]
statements:
  - since: "2.1.285"
    recorded: 2027-01-02
    text: Background commands were stopped after 30 minutes by default.
    advice: Ask for a longer timeout for a long job.
    evidence:
      - kind: changelog
        release: "2.1.285"
        terms: [background Bash, time limit, 30 min]
  - since: "2.1.288"
    recorded: 2027-01-02
    text: >-
      Background commands have no time limit in the terminal, the desktop app or VS Code. In unattended
      sessions, such as `claude -p`, they stop after 30 minutes by default.
    conditions: A command that a subagent owns has its own limit.
    advice: In scripts and CI, ask for a longer timeout for a long job. The most is two hours.
    evidence:
      - kind: changelog
        release: "2.1.288"
        terms: [background command time limit, unattended sessions]
      - kind: changelog
        release: "2.1.285"
        terms: [background Bash, 30 min]
