title: Skills in use, after compaction
subjects: [invoked skills, skills were cut short]
statements:
  - seen: "2.1.304"
    recorded: 2027-01-02
    text: >-
      Skills that were in use return after compaction, cut to their first {value} tokens each. Past 25,000
      tokens in all, the oldest are dropped.
    value: 5,000
    changes:
      - release: "2.1.347"
        text: >-
          Since 2.1.347 the model is told which skills were cut short, with telemetry off too.
        advice: If a long skill matters after a compaction, invoke it again.
    advice: Put what matters most at the top of `SKILL.md`.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-survives-compaction
        terms: ["5,000 tokens per skill", "25,000 tokens total"]
      - kind: experiment
        name: skill-after-compact
        outcome: sent
      - kind: experiment
        name: short-skills-after-compact
        outcome: kept 1, 2, 3
      - kind: experiment
        name: long-skills-after-compact
        outcome: kept 3, 4, 5, 6, 7; 5K of each; told of the rest
      - kind: changelog
        release: "2.1.347"
        terms: [which skills were cut short]
