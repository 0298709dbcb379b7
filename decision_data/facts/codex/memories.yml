title: What Codex remembers between conversations
subjects: [/memories, memories]
statements:
  - since: "0.121.0"
    recorded: 2027-01-02
    text: >-
      With memories on, Codex carries notes from earlier conversations into new ones. `/memories` sets
      whether this conversation uses them and adds to them.
    conditions: >-
      They are off by default. `memories = true` under `[features]` in `config.toml` turns them on.
    advice: If a new conversation knows things that you did not tell it, look at `/memories`.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/customization/memories
        terms: [carry useful context from earlier]
        note: Read in an excerpt of an undated copy from the second half of 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/customization/memories
        terms: [In Codex CLI, /memories]
      - kind: docs
        url: https://learn.chatgpt.com/docs/customization/memories
        terms: [off by default]
      - kind: source
        release: "0.121.0"
        terms: [configure memory use and generation]
        note: The program's own text. 0.120.0, the release before it that we could get, lacks it.
      - kind: source
        release: "0.177.4"
        terms: [configure memory use and generation]
