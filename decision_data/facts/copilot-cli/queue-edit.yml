title: Taking back a queued message
subjects: [queued message, queued prompts]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      Up copies a message that Ctrl+Q is holding into the input box, but the held one is still sent. Ctrl+C
      removes it, and stops the running command too.
    conditions: Run with one message in the queue.
    evidence:
      - kind: experiment
        name: queued-message-removed
        outcome: "Up: sent, turn goes on; keys: removed, turn stops"
