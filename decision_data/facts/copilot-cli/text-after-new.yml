title: Words on the line of a clear
subjects: [/clear, /new]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      Words after `/clear` or `/new` are sent as the first message of the new conversation.
    evidence:
      - kind: experiment
        name: text-after-new
        outcome: /clear new conversation, /new new conversation
