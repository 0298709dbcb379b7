title: What `/subtask` does
subjects: [/subtask, fork subagents, forked subagent]
statements:
  - seen: "2.1.161"
    recorded: 2027-01-02
    text: >-
      `/fork` handed a task to a subagent that inherited the conversation.
    contradicts: A subagent can never see what the main conversation knows.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ["/fork [prompt]", v2.1.161, forked subagent]
  - since: "2.1.212"
    recorded: 2027-01-02
    text: >-
      `/subtask` hands one task to a background subagent that inherits the whole conversation. Only its
      result comes back.
    conditions: With agent view turned off there is no `/subtask`, and `/fork` does this job.
    advice: Type `/subtask` where you used `/fork` for a side task.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: [/subtask <task>, inherits the full conversation]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#fork-the-current-conversation
        terms: [only its final result]
      - kind: changelog
        release: "2.1.212"
        terms: [/subtask, in-session subagent]
      - kind: experiment
        name: subtask
        outcome: same prefix, result only
      - kind: experiment
        name: subtask-without-agent-view
        outcome: /fork
