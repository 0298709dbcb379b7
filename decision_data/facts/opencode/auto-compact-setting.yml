title: Changing when it compacts
subjects: [compaction.reserved]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      `compaction.reserved` in `opencode.json` is the number of tokens to keep free. It has no effect on a
      model that has no input limit of its own.
    evidence:
      - kind: experiment
        name: compaction-reserve
        outcome: with input limit 135K, without 193K
      - kind: docs
        url: https://opencode.ai/v1/docs/config#compaction
        terms: [reserved, Token buffer]
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      `compaction.reserved` in `opencode.json` is the number of tokens to keep free.
    conditions: >-
      In OpenCode 1 it has no effect on a model that has no input limit of its own.
    advice: After you upgrade, check the figure, since it now applies to more models.
    evidence:
      - kind: experiment
        name: compaction-reserve
        outcome: with input limit 135K, without 145K
        note: On 1.19.5 it gives “with input limit 135K, without 193K”.
