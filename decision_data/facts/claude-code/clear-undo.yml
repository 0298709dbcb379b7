title: Undoing `/clear` from the rewind menu
subjects: [before /clear]
statements:
  - since: "2.1.191"
    recorded: 2027-01-02
    text: >-
      After `/clear`, the top entry of the `/rewind` menu takes you back to the conversation you left.
    conditions: Only until you quit or resume another session. After that, use `/resume`.
    advice: If you clear by mistake, open `/rewind` and pick the previous session.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#rewind-past-a-cleared-conversation
        terms: [rewind menu, (previous session)]
      - kind: changelog
        release: "2.1.191"
        terms: [/rewind, before /clear]
      - kind: experiment
        name: clear-undo
        outcome: goes-back
      - kind: experiment
        name: clear-undo-limits
        outcome: gone after quit, resume
