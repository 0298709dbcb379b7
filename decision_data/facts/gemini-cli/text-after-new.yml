title: Words on the line of a clear
subjects: [/clear, /new]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-04
    text: >-
      With words after `/clear` or `/new`, the conversation is cleared and the words are not sent.
    evidence:
      - kind: experiment
        name: text-after-new
        outcome: /clear dropped, /new dropped
