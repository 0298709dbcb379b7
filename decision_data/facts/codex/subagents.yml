title: Delegating to a subagent
subjects: [multi-agent, spawn_agent, agents.enabled]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      The model can hand a job to a subagent. That works in a thread of its own, and the main conversation
      gets only its result.
    advice: To delegate, ask Codex in plain words to use a subagent.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/subagents#availability
        terms: [enable subagent workflows by default]
        note: Read in an excerpt of an undated copy from the second half of 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/subagents#availability
        terms: [interactive CLI session to use subagents]
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/subagents#availability
        terms: [collects the subagent results]
      - kind: source
        release: "0.177.4"
        terms: [spawn_agent]
      - kind: experiment
        name: subagent-result
        outcome: result-only
