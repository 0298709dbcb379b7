title: A plugin can make the move
statements:
  - seen: "2.1.358"
    recorded: 2027-01-04
    text: >-
      A plugin can compact, clear and fork, and attach notes that go once, with the next message of that conversation.
    evidence:
      - {kind: experiment, name: plugin-move, outcome: works}
      - {kind: experiment, name: plugin-fork, outcome: works}
      - {kind: experiment, name: plugin-move-stops, outcome: works}
