title: Trusting a hook
subjects: [/hooks, hook trust]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: Codex skips a new or changed hook until you trust it in `/hooks`.
    conditions: Hooks that an administrator manages are trusted already.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks#review-and-trust-hooks
        terms: [skipped until trusted]
        note: Read in an excerpt of an undated copy from the second half of 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks#review-and-trust-hooks
        terms: [/hooks, trust hooks]
      - kind: source
        release: "0.177.4"
        terms: [Hooks need review, hooks won't run]
        note: The program's own text.
