title: Closing the terminal during a turn
subjects: [background service]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      A running turn goes on after you close the terminal.
    conditions: >-
      In OpenCode 1 it stops.
    advice: >-
      Interrupt the turn first, or it can go on changing your files.
    evidence:
      - kind: experiment
        name: turn-after-quit
        outcome: goes-on
        note: On 1.19.5 it gives “stops”.
