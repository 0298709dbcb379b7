title: Words on the line of a clear
subjects: [/clear, /new]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-04
    text: >-
      With words after `/clear` or `/new`, nothing is cleared. They go to the model in the old conversation.
    advice: Send the command alone.
    evidence:
      - kind: experiment
        name: text-after-new
        outcome: /clear old conversation, /new old conversation
