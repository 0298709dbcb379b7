title: When a background command ends
subjects: [background]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      When a background command ends, the session that started it takes another turn, even if you have left it
      by `/fork` or `/new`.
    conditions: >-
      In OpenCode 1 no session is told.
    advice: >-
      Let such commands end before you leave, or two sessions may work in your folder.
    evidence:
      - kind: experiment
        name: job-ends-elsewhere
        outcome: "fork: left; clear: left"
        note: "On 1.19.5 it gives “fork: nobody; clear: nobody”."
