title: Whether compression lasts through a resume
subjects: [chat compression, history compression, /compress]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: A compressed session is still compressed when you resume it.
    conditions: A report of March 2026 says that an earlier release loaded the full history again.
    evidence:
      - kind: report
        url: https://github.com/google-gemini/gemini-cli/issues/21335
        terms: [not persistent across session]
        note: Open when read. Read in an excerpt of the thread.
      - kind: source
        release: "0.72.0"
        terms: [tryCompressChat, updateMessagesFromHistory]
        note: After compression, the new history is passed to the session recorder.
      - kind: experiment
        name: compact-then-resume
        outcome: compacted
        not_run: The earlier release that the report speaks of was not run.
