title: Editing a queued message
subjects: [queued-message editing, queued-message edit, edit queued]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-04
    text: >-
      Shift+Left or Alt+Up moves the latest queued message back into the prompt.
    conditions: A terminal may keep one of the keys for itself.
    evidence:
      - kind: experiment
        name: queued-message-edit
        outcome: "Shift+Left: third; Alt+Up: second; sent: first"
