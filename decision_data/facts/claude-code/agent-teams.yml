title: Agent teams
subjects: [agent teams, CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      With `CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS=1`, a session can lead teammates, each with a context
      window of its own. A team uses many more tokens than one session.
    conditions: >-
      It is experimental. `/resume` and `/rewind` do not bring back teammates that ran in the same
      process.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/agent-teams
        terms: [experimental and disabled by default, CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS=1]
      - kind: docs
        url: https://code.claude.com/docs/en/agent-teams
        terms: [Teammates work independently, own context window]
      - kind: docs
        url: https://code.claude.com/docs/en/agent-teams
        terms: [coordination overhead, significantly more tokens]
      - kind: docs
        url: https://code.claude.com/docs/en/agent-teams#limitations
        terms: [do not restore in-process teammates]
