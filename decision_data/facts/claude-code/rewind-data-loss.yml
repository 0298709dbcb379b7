title: Faults by which a rewind lost work
subjects: [/rewind overwriting, /rewind deleting, /rewind restoring]
statements:
  - since: "2.1.353"
    recorded: 2027-01-02
    text: >-
      Before 2.1.353, `/rewind` could overwrite or delete files that only the previous conversation had
      edited, after a `/resume` into a conversation with no checkpoints. In a resumed session it could
      also restore the wrong text, or skip files.
    changes:
      - release: "2.1.330"
        text: Before 2.1.330, it could restore too old a version of a file after two queued prompts.
        advice: Update, and commit or copy your files before you restore code.
      - release: "2.1.333"
        text: Before 2.1.333, it could delete a file that had been missing and was put back.
        advice: Update, and commit or copy your files before you restore code.
      - release: "2.1.346"
        text: >-
          Before 2.1.346, "Summarize from here" could lose part of a conversation that already held a
          summary.
        advice: Update, and save your notes in a file before you summarise from a message.
      - release: "2.1.348"
        text: >-
          Before 2.1.348, resuming right after a compaction could overwrite the backups that a rewind
          uses.
        advice: Update. On an older release, restore files with git after such a resume.
    advice: Update before you restore code with `/rewind`. On any release, commit or copy your files first.
    evidence:
      - kind: changelog
        release: "2.1.353"
        terms: [/rewind, overwriting or deleting files]
      - kind: changelog
        release: "2.1.353"
        terms: [/rewind, restoring the wrong text]
      - kind: changelog
        release: "2.1.348"
        terms: [overwriting its earlier file backups]
      - kind: changelog
        release: "2.1.346"
        terms: [Summarize from here, losing part of the conversation]
      - kind: changelog
        release: "2.1.333"
        terms: [/rewind, deleting a file that was missing]
      - kind: changelog
        release: "2.1.330"
        terms: [/rewind, older version of a file]
      - kind: experiment
        name: rewind-after-resume
        outcome: left-alone
        not_run: Only the first fault was repeated. The others are known from the entries that fixed them.
