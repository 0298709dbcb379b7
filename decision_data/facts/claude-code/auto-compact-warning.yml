title: The warning before automatic compaction
subjects: [auto-compact warning]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Claude Code can warn when a conversation nears automatic compaction. The warning is about context, not
      about your usage limit.
    contradicts: Automatic compaction comes with no documented warning.
    conditions: >-
      In our runs it warned with a 200K window, and gave no warning before the default compaction of a 1M
      model.
    advice: Do not wait for a warning. Keep the size on screen.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/costs#when-a-developer-asks-about-a-limit
        terms: [auto-compact warning, not a usage limit]
      - kind: experiment
        name: auto-compact-warning
        outcome: "default: none; 200K: until auto-compact; off: Context low"
