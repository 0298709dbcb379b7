title: When automatic compaction starts
subjects: [auto-compact, automatic compaction]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      OpenCode compacts by itself when the conversation reaches the model's input limit, less a reserve.
      For a model with no input limit, the point is its window less its output limit.
    evidence:
      - kind: experiment
        name: compaction-reserve
        outcome: with input limit 135K, without 193K
      - kind: experiment
        name: compaction-default
        outcome: with input limit 185K, without 193K
      - kind: docs
        url: https://opencode.ai/v1/docs/config#compaction
        terms: [Automatically compact, context is full]
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      OpenCode compacts by itself at 85% of the model's input limit, or of its window if it has no such limit.
    conditions: >-
      Measured on a window of 200,000 tokens. OpenCode 1 waits until the window is nearly full.
    advice: Save your notes and compact at a stopping point before then.
    evidence:
      - kind: experiment
        name: compaction-default
        outcome: with input limit 164K, without 171K
        note: On 1.19.5 it gives “with input limit 185K, without 193K”.
