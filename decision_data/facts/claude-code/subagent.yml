title: What a subagent starts with
subjects: [fresh subagent]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      An ordinary subagent starts a conversation of its own, with a brief from the main agent. It
      sees none of your chat, and none of the files or skills already loaded.
    conditions: The model may start a forked subagent instead, which inherits the whole conversation.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#what-loads-at-startup
        terms: [your conversation history, already invoked]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#fork-the-current-conversation
        terms: [Claude starts a fork, on by default]
      - kind: changelog
        release: "2.1.302"
        terms: [fork subagents, on by default]
      - kind: experiment
        name: subagent-carries
        outcome: instructions
      - kind: experiment
        name: subagent-inherits
        outcome: chat, files, instructions, skills
