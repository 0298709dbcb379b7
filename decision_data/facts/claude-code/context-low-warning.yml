title: The words of the warnings about context
subjects: [Context low, until auto-compact]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      `until auto-compact`, after a percentage, counts down to automatic compaction. `Context low` gives
      the share that remains, and suggests `/compact`.
    conditions: >-
      Older releases said `Context left until auto-compact`. In our runs the countdown came with a 200K
      window, and `Context low` with automatic compaction off.
    evidence:
      - kind: source
        release: "2.1.358"
        terms: ["% until auto-compact", Context low, /compact to free up space]
        note: The program's own text.
      - kind: changelog
        release: "2.1.15"
        terms: [Context left until auto-compact]
      - kind: experiment
        name: auto-compact-warning
        outcome: "default: none; 200K: until auto-compact; off: Context low"
