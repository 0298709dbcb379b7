title: The errors when the window is full
subjects: [too large to compact, context overflow]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      When the service refuses a request as too long, OpenCode compacts by itself and tries again. If the
      summary is refused too, it can say `The compaction request cannot be reduced further`, and `/new` still
      works.
    conditions: OpenCode 1 says `Conversation history too large to compact` or `Session too large to compact`.
    evidence:
      - kind: experiment
        name: refused-as-too-long
        outcome: compacts; The compaction request cannot be reduced further; /new works
        note: On 1.19.5 it gives the two older messages.
