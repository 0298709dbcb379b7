title: What subagents cost
subjects: [multi-agent]
statements:
  - seen: "0.128.0"
    recorded: 2027-01-02
    text: >-
      Work split among subagents uses more tokens in total, since each one makes its own model requests.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/subagents#availability
        terms: [more tokens, single-agent runs]
        note: An undated copy that names GPT-6 Sol and Luna.
