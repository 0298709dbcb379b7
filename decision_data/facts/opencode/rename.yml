title: Naming a session
subjects: [/rename]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-05
    text: "`/rename NAME` names the session, and `/resume` lists it by that name."
    conditions: In OpenCode 1, that line does not name it.
    evidence:
      - kind: experiment
        name: pick-by-name
        outcome: reopens
