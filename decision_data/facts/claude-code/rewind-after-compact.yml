title: Rewinding to before a compaction
subjects: [before a /compact, before /compact, before an earlier summary]
statements:
  - seen: "2.1.34"
    recorded: 2027-01-02
    text: One user reports that after a compaction, `/rewind` lists only the messages sent since.
    conditions: Later releases were not tested.
    evidence:
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/24471
        terms: [only post-compaction messages are visible]
        note: A session with many earlier rewinds. Read in an excerpt of the thread.
  - seen: "2.1.348"
    refines: true
    recorded: 2027-01-02
    text: >-
      Cloud and `claude remote-control` sessions can be rewound to before a `/compact`. Whether the
      terminal offers those messages is unknown: a user of an early release reported that it did not.
    conditions: We have not tested it.
    changes:
      - release: "2.1.348"
        text: Before 2.1.348, such a rewind came undone when the session restarted.
        advice: Update before you rewind a cloud or remote session past a compaction.
    evidence:
      - kind: changelog
        release: "2.1.348"
        terms: [Fixed rewinds in cloud, came undone]
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/24471
        terms: [only post-compaction messages are visible]
        note: A session with many earlier rewinds. Read in an excerpt of the thread.
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      Until you quit, `/rewind` can go back to a message from before a `/compact`, and the turns before
      that message return word for word. That turn and all later ones are dropped. With `Restore
      conversation`, files stay as they are. After resuming, such messages are no longer listed.
    conditions: >-
      Choosing the `/compact` entry itself leaves the summary in place. Seen in a short conversation that
      was compacted by hand.
    advice: Do not count on it. Save a handover before you compact.
    evidence:
      - kind: experiment
        name: rewind-past-compact
        outcome: "command: still compacted; message: undone; resumed: not listed"
      - kind: experiment
        name: undo-compaction
        outcome: "undone, edit kept; after a restart: not offered"
