title: What `/fork` does
subjects: [/fork]
statements:
  - since: "2.1.77"
    recorded: 2027-01-02
    text: >-
      `/fork` was another name for `/branch`: it moved you into a copy of the conversation.
    advice: Type `/branch` to move into a copy.
    evidence:
      - kind: changelog
        release: "2.1.77"
        terms: [Renamed /fork, alias]
  - since: "2.1.161"
    recorded: 2027-01-02
    text: >-
      `/fork` started a subagent that inherited the conversation.
    advice: Use `/branch` to move into a copy, and `/fork` for a side task.
    contradicts: >-
      `/fork` is another name for `/branch`.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ["/fork [prompt]", v2.1.161, forked subagent]
  - since: "2.1.212"
    recorded: 2027-01-02
    text: >-
      `/fork` copies the conversation into a background session while you stay where you are. A prompt
      after it sets the copy to work.
    conditions: With agent view turned off, it starts a forked subagent instead.
    advice: >-
      Use `/fork` for a copy that runs by itself, `/branch` to move into one, and `/subtask` to get a
      result back.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ["/fork [prompt]", background session, v2.1.212]
      - kind: changelog
        release: "2.1.212"
        terms: [/fork, new background session]
      - kind: experiment
        name: background-fork
        outcome: same prefix, told to make a worktree, you stay
      - kind: experiment
        name: fork-without-agent-view
        outcome: subagent
