title: The warning before automatic compaction
subjects: [auto-compact warning]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Claude Code warns when a conversation nears automatic compaction. The warning is about context, not
      about your usage limit.
    contradicts: Automatic compaction comes with no documented warning.
    conditions: Seen close to that point, with a window of 1M and of 200K.
    advice: One large turn can pass the warning by. Keep the size on screen.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/costs#when-a-developer-asks-about-a-limit
        terms: [auto-compact warning, not a usage limit]
      - kind: experiment
        name: auto-compact-warning
        outcome: "default: N% until auto-compact; 200K: N% until auto-compact; off: Context low (N% remaining) · /compact to free up space"
