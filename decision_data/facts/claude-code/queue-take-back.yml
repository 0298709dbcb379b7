title: Taking back what you queued
subjects: [pulled back]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Up, on the first line of the prompt, moves queued messages and commands back into the prompt for
      editing.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/interactive-mode#take-back-what-you-queued
        terms: [first line of the input box, take back]
      - kind: experiment
        name: queue-keys
        outcome: up takes back, esc sends
