title: Compacting from a program
subjects: [/compact fails, /compact in headless, /compact in SDK]
statements:
  - seen: "2.1.212"
    recorded: 2027-01-02
    text: >-
      A program that uses the Agent SDK can compact a conversation by sending `/compact` as its next
      prompt.
    conditions: We have not tried it.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/agent-sdk/skills#dispatch-commands-by-name
        terms: [including it in your prompt string]
      - kind: docs
        url: https://code.claude.com/docs/en/agent-sdk/skills#dispatch-commands-by-name
        terms: [/compact, need prior messages]
      - kind: report
        url: https://docs.rs/crate/agent-abstraction/latest/source/src/command.rs
        terms: [A command is its own turn]
        note: Its author tried it on 2.1.212. Read in an excerpt.
