title: Background commands after compaction
subjects: [background terminals, background terminal]
statements:
  - seen: "0.118.0"
    recorded: 2027-01-02
    text: >-
      A background command kept running after compaction, but the model could lose the id that it needed
      to read the output.
    conditions: The lost id is one user's report, from an older release.
    advice: Have the command write to a log file, and note that path before you compact.
    evidence:
      - kind: experiment
        name: job-across-compact
        outcome: survives
        note: It tests that the command runs on, not whether the model can read it.
      - kind: report
        url: https://github.com/openai/codex/issues/16580
        terms: [needs the session_id, background processes]
  - seen: "0.177.4"
    recorded: 2027-01-04
    text: >-
      A background command keeps running after compaction. The model is sent its id again, and can still read
      its output. What the command was is left to the summary.
    advice: Before you compact, note what each background command is for.
    evidence:
      - kind: experiment
        name: job-across-compact
        outcome: survives
      - kind: experiment
        name: job-id-after-compact
        outcome: id sent, output read
