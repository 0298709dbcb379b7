title: Where a cleared conversation goes
subjects: [cleared conversation]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: A cleared conversation stays on disk, and `/resume` opens it again.
    contradicts: '`/clear` deletes the conversation for good.'
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#manage-context-within-a-session
        terms: [saves the previous conversation, /resume]
      - kind: experiment
        name: resume-after-clear
        outcome: whole
      - kind: experiment
        name: resume-list-at-start
        outcome: picked
