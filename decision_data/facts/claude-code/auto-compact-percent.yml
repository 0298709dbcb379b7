title: The percentage override for automatic compaction
subjects: [CLAUDE_AUTOCOMPACT_PCT_OVERRIDE]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `CLAUDE_AUTOCOMPACT_PCT_OVERRIDE` starts compaction at a percentage of the auto-compact window.
      It can make compaction earlier, never later.
    conditions: It has an effect only in sessions that compact before the limit of the model.
    contradicts: Raise `CLAUDE_AUTOCOMPACT_PCT_OVERRIDE` to put compaction off.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/env-vars#variables
        terms: [CLAUDE_AUTOCOMPACT_PCT_OVERRIDE, raise the threshold]
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      `CLAUDE_AUTOCOMPACT_PCT_OVERRIDE` starts compaction at a percentage of the auto-compact window that
      you set. If you set none, it is a percentage of the model's whole window. So on a 1M model, 50 compacts
      near half a million tokens, which is later than the default.
    conditions: With a window of your own, a percentage cannot put compaction off.
    advice: Remove the variable, and set a size with `/autocompact`.
    contradicts: Any `CLAUDE_AUTOCOMPACT_PCT_OVERRIDE` below 100 makes compaction start sooner.
    evidence:
      - kind: experiment
        name: auto-compact-percent
        outcome: "unset: 370K; 50: 500K; 50 of 400k: 200K; 100 of 400k: 370K"
