title: Naming a session
subjects: [/rename]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-05
    text: "`/rename NAME` names the session, and `/resume` lists it by that name."
    evidence:
      - kind: experiment
        name: pick-by-name
        outcome: reopens
