title: The errors when the window is full
subjects: [Compaction Failed, context limit]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      When the service refuses a request as too long, Copilot CLI shows the service's message and stops.
      `/compact` then makes room. If the summary is refused too, it says `Compaction Failed`, and `/new` still
      works.
    conditions: Run with a custom provider.
    evidence:
      - kind: experiment
        name: refused-as-too-long
        outcome: needs /compact; Compaction Failed; /new works
