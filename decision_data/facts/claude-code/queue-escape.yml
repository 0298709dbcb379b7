title: Esc while something is queued
subjects: [pressing Esc while]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Esc interrupts the turn but does not cancel the queue. What you queued is sent at once.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/interactive-mode#when-claude-code-sends-what-you-queued
        terms: [keeps what you queued, right away]
      - kind: experiment
        name: queue-keys
        outcome: up takes back, esc sends
