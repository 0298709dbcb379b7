title: Delegating to a subagent
subjects: [generalist, codebase_investigator]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      Start a message with `@generalist` to tell the model to hand the task to a subagent, which works in
      its own context and returns only the result. `@codebase_investigator` tells it to use that subagent
      instead.
    advice: Choose `@codebase_investigator` for research in the code.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/core/subagents#forcing-a-subagent--syntax
        terms: [specific subagent, beginning of your prompt]
      - kind: docs
        url: https://geminicli.com/docs/core/subagents#generalist-agent
        terms: [isolated conversation, only the final result]
      - kind: docs
        url: https://geminicli.com/docs/core/subagents#generalist-agent
        terms: [explicitly, "@generalist"]
      - kind: experiment
        name: subagent-mention
        outcome: tells-the-model
      - kind: experiment
        name: subagent-carries
        outcome: instructions
      - kind: experiment
        name: subagent-result
        outcome: result-only
