title: Taking back a queued message
subjects: [queued prompts]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      Up copies a held message into the input box, but the held one is still sent. Ctrl+X and then Q lists it,
      and Ctrl+D there removes it while the turn goes on.
    evidence:
      - kind: experiment
        name: queued-message-removed
        outcome: "Up: sent, turn goes on; keys: removed, turn goes on"
