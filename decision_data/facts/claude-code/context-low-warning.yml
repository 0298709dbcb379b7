title: The words of the warnings about context
subjects: [Context low, until auto-compact]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      `until auto-compact`, after a percentage, counts down to automatic compaction. `Context low` gives
      the share that remains, and suggests `/compact`.
    conditions: >-
      Older releases said `Context left until auto-compact`. In our runs `Context low` came only with
      automatic compaction off.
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
        outcome: "default: N% until auto-compact; 200K: N% until auto-compact; off: Context low (N% remaining) · /compact to free up space"
        not_run: No older release was run.
