title: Sessions of other projects
subjects: [all projects, session list]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      `/resume` leaves out the sessions of other projects until you press Ctrl+A.
    conditions: In OpenCode 1 that key does not show them.
    evidence:
      - kind: experiment
        name: other-projects-sessions
        outcome: after Ctrl+A
        note: On 1.19.5 it gives “hidden”.
