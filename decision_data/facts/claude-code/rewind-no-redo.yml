title: Getting back the turns that a rewind dropped
subjects: [later messages, removed turns, undo a rewind]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Reports differ on whether `/resume` offers the turns that a rewind dropped. One user says that it
      does not; a later reply by a maintainer says that they stay resumable.
    conditions: We have not tested it.
    evidence:
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/55347
        terms: [mutates the session in place]
        note: A report of 2026-05-01. Read in an excerpt of the thread.
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/64615
        terms: [prior branch stays resumable]
        note: A reply of 2026-08-17, on 2.1.233. Read in an excerpt of the thread.
  - since: "2.1.339"
    refines: true
    recorded: 2027-01-02
    text: >-
      In the new look of the VS Code extension, a rewind keeps the later messages in an archived copy. In
      the terminal, reports differ on whether `/resume` offers them.
    conditions: We have tested neither.
    changes:
      - release: "2.1.311"
        text: >-
          Since 2.1.311, the confirmation in the terminal no longer says that the conversation will be
          forked.
        advice: Treat a rewind as final. Run `/branch` first if you may want the later messages.
    advice: >-
      In VS Code, look for the dropped turns among the archived sessions. In the terminal, fork before you
      rewind.
    evidence:
      - kind: changelog
        release: "2.1.339"
        terms: [later messages in an archived copy]
      - kind: changelog
        release: "2.1.311"
        terms: [will be forked, later messages are removed]
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/55347
        terms: [mutates the session in place]
        note: A report of 2026-05-01. Read in an excerpt of the thread.
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/64615
        terms: [prior branch stays resumable]
        note: A reply of 2026-08-17, on 2.1.233. Read in an excerpt of the thread.
