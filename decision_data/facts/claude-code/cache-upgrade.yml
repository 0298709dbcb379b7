title: The cache after an upgrade
subjects: [after an upgrade, earlier system prompt, system-prompt-snapshot]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Resuming a session after an upgrade processed its whole history again.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#upgrading-claude-code
        terms: [after an upgrade, entire conversation history]
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      A conversation resumed after an upgrade keeps its old system prompt, so the new prompt does not cost
      it the cache. The first new conversation starts uncached.
    conditions: The cache still expires with time.
    advice: You need not finish a long session before you upgrade.
    contradicts: Resuming after an upgrade always reprocesses the whole conversation.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#resuming-a-session
        terms: [keeps the system prompt it started with]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#upgrading-claude-code
        terms: [first conversation, after an upgrade]
