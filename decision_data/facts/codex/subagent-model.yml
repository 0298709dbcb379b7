title: Which model a subagent uses
subjects: [custom agents, subagent model, agent roles]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      A subagent uses the model of its parent, unless your request, `agents.default_subagent_model` in
      `config.toml` or `model` in its own file names another.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/subagents#choosing-models-and-reasoning
        terms: [inherits the parent agent's model]
        note: Read in an excerpt of an undated copy from the second half of 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/subagents#choosing-models-and-reasoning
        terms: [request a specific model, custom agent file]
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/subagents#global-settings
        terms: [agents.default_subagent_model, default model for spawned agents]
