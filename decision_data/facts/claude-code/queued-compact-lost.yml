title: A queued `/compact` that does not run
subjects: [queued /compact, slash commands typed while, slash commands sent]
statements:
  - seen: "2.1.257"
    recorded: 2027-01-02
    text: >-
      Users report that a `/compact` typed during a turn sometimes reached the model as plain text, or was
      dropped, and nothing was compacted.
    conditions: Later releases were not tested for this in the terminal.
    changes:
      - release: "2.1.275"
        text: In VS Code, commands were sent as text before 2.1.275.
        advice: Update, and check with `/context` that a queued `/compact` ran.
      - release: "2.1.349"
        text: In Remote Control, commands were sent as text before 2.1.349.
        advice: Update, and check with `/context` that a queued `/compact` ran.
    evidence:
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/92478
        terms: [plain user prompt]
        note: Read in an excerpt of the thread.
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/85697
        terms: [silently discarded]
        note: Read in an excerpt of the thread.
      - kind: changelog
        release: "2.1.275"
        terms: [slash commands typed while, sent to the model as text]
      - kind: changelog
        release: "2.1.349"
        terms: [slash commands sent from the web, read as plain text]
