title: Forbidding forked subagents
subjects: [Agent(fork), CLAUDE_CODE_FORK_SUBAGENT]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A deny permission rule for `Agent(fork)` stops the model from starting subagents that inherit the
      whole conversation.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#turn-fork-mode-on-or-off
        terms: ["stop Claude from spawning forks", "Agent(fork)"]
      - kind: experiment
        name: subagent-deny
        outcome: "Agent: none; Agent(Explore): general-purpose, fork; Agent(fork): general-purpose, Explore"
