title: Editing a queued message
subjects: [queued-message editing, queued-message edit, edit queued]
statements:
  - seen: "0.105.0"
    recorded: 2027-01-02
    text: >-
      Alt+Up moves the latest queued message back into the prompt. Users have asked for a way to pick an
      earlier one.
    conditions: We have not tried it. Some terminals use another key.
    evidence:
      - kind: report
        url: https://github.com/anomalyco/opencode/pull/6271
        terms: [pop the most recent queued message]
        note: Another project's reading of the code, in an excerpt.
      - kind: report
        url: https://github.com/openai/codex/issues/28864
        terms: [edit latest queued message]
        note: Read in an excerpt of the thread.
      - kind: changelog
        release: "0.105.0"
        terms: [queued-message editing]
