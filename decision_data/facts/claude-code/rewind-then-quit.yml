title: Quitting right after a rewind
subjects: [rewound conversation, rewound messages]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-04
    text: >-
      If you close the terminal after a rewind without sending another message, the removed turns are back
      when you resume.
    advice: Send a message after a rewind, before you quit.
    evidence:
      - kind: experiment
        name: rewind-then-quit
        outcome: comes-back
