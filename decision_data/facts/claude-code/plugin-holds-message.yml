title: A plugin can hold a message
statements:
  - seen: "2.1.358"
    recorded: 2027-01-04
    text: >-
      A plugin can ask before a message is sent, and keep it as the draft.
    evidence:
      - {kind: experiment, name: plugin-cache-guard, outcome: works}
