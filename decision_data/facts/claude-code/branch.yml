title: What `/branch` does
subjects: [/branch]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/branch` copies the conversation and moves you into the copy. The original stays as it was, and
      `/resume` takes you back to it.
    conditions: Text after `/branch` names the copy. It is not a prompt.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ['/branch [name]', preserves the original, /resume]
      - kind: experiment
        name: fork-and-return
        outcome: own turns, shared files
      - kind: experiment
        name: branch-name
        outcome: names-copy
