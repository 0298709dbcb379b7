title: The list of skills after compaction
subjects: [skill list]
statements:
  - seen: "2.1.299"
    recorded: 2027-01-02
    text: >-
      The list of available skills was not sent again after compaction. `/reload-skills` brought it back.
    evidence:
      - kind: changelog
        release: "2.1.299"
        terms: [/reload-skills, skills back after compaction]
  - since: "2.1.304"
    recorded: 2027-01-02
    text: The list of available skills is sent again after compaction.
    advice: Stop running `/reload-skills` after each compaction.
    contradicts: The agent forgets which skills exist after a compaction, so run `/reload-skills`.
    evidence:
      - kind: changelog
        release: "2.1.304"
        terms: [compaction, skill list again]
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-survives-compaction
        terms: [Skill descriptions, re-injected]
      - kind: experiment
        name: context-after-compact
        outcome: fresh git status, skill list
