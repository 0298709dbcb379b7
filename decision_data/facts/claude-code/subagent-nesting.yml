title: Whether subagents can start subagents
subjects: [CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH, nested subagents]
statements:
  - since: "2.1.217"
    recorded: 2027-01-02
    text: By default, a subagent could not start subagents of its own.
    advice: Start each subagent from the main conversation.
    evidence:
      - kind: changelog
        release: "2.1.217"
        terms: [no longer spawn nested subagents]
  - since: "2.1.219"
    recorded: 2027-01-02
    text: >-
      Subagents can start their own, three levels deep. `CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH=1` forbids
      it.
    advice: Set the depth to 1 if nested subagents use more tokens than they are worth.
    evidence:
      - kind: changelog
        release: "2.1.219"
        terms: [nested subagents, "depth 3"]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#let-subagents-spawn-their-own-subagents
        terms: [up to three layers]
      - kind: experiment
        name: subagent-depth
        outcome: "3"
      - kind: experiment
        name: subagent-depth-variable
        outcome: stops
