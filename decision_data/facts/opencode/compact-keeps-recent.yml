title: The turns that compaction keeps
subjects: [preserve_recent_tokens]
statements:
  - since: "1.14.19"
    recorded: 2027-01-04
    text: >-
      Compaction keeps the most recent turns word for word. The setting `preserve_recent_tokens` is the room
      that they may take.
    conditions: >-
      If those turns hold too many images or other media, they are summarised too.
    advice: >-
      Say again what matters most just before you compact.
    evidence:
      - kind: changelog
        release: "1.14.19"
        terms: [recent conversation turns verbatim]
      - kind: changelog
        release: "1.14.19"
        terms: [preserve_recent_tokens]
      - kind: changelog
        release: "1.14.19"
        terms: [too much media]
  - seen: "2.2.5"
    refines: true
    recorded: 2027-01-04
    text: >-
      Compaction keeps a short last turn word for word, beside the summary.
    conditions: >-
      OpenCode 1 summarises a short conversation whole.
    evidence:
      - kind: experiment
        name: newest-after-compact
        outcome: "short: sent; long: sent"
        note: "On 1.19.5 it gives “short: dropped; long: sent”."
