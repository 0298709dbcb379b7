title: Continuing a finished subagent
subjects: [resumed subagents, finished subagents, resume subagent]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Ask the model to resume a subagent, and it goes on with its whole history. The built-in Explore and
      Plan agents cannot be resumed.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#resume-subagents
        terms: [Resumed subagents, full conversation history]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#resume-subagents
        terms: [Explore and Plan, one-shot]
  - since: "2.1.319"
    refines: true
    recorded: 2027-01-02
    text: >-
      Ask the model to resume a subagent, and it goes on with its whole history. You can also reopen a
      finished one under "Earlier in this session" in `/tasks`. The built-in Explore and Plan agents
      cannot be resumed.
    changes:
      - release: "2.1.349"
        text: Before 2.1.349, Ctrl+C at an idle prompt stopped background subagents for good.
        advice: Update. On an older release, do not press Ctrl+C while background subagents run.
    advice: >-
      Put a follow-up to the subagent that did the work, even after a restart, instead of briefing a new
      one.
    evidence:
      - kind: changelog
        release: "2.1.319"
        terms: [Earlier in this session, finished subagents]
      - kind: changelog
        release: "2.1.349"
        terms: [stopping background agents for good]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#resume-subagents
        terms: [Resumed subagents, full conversation history]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#resume-subagents
        terms: [Explore and Plan, one-shot]
