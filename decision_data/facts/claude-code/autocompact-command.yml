title: Setting the auto-compact window
subjects: [/autocompact, "--autocompact", autoCompactWindow]
statements:
  - since: "2.1.221"
    recorded: 2027-01-02
    text: >-
      `/autocompact 500k` saves a new auto-compact window, from 100K to 1M tokens. `/autocompact auto`
      restores the default.
    advice: Choose the window yourself if compaction comes too early or too late.
    contradicts: The point of automatic compaction cannot be moved.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ["/autocompact [auto", v2.1.221]
      - kind: docs
        url: https://code.claude.com/docs/en/model-config#set-the-auto-compact-window
        terms: [window size, 100K to 1M]
  - since: "2.1.288"
    refines: true
    recorded: 2027-01-02
    text: >-
      `/autocompact 500k` saves a new auto-compact window for the current model, from 100K to 1M tokens.
      `/autocompact auto` restores the default, and `/autocompact` alone shows the window.
    conditions: Compaction starts a little below the window. Managed settings can override your value.
    advice: Set the window once for each model that you use.
    evidence:
      - kind: changelog
        release: "2.1.288"
        terms: [/autocompact, per model]
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ["/autocompact [auto", shows the current window]
      - kind: docs
        url: https://code.claude.com/docs/en/model-config#set-the-auto-compact-window
        terms: [window size, 100K to 1M]
      - kind: experiment
        name: autocompact-command
        outcome: "99k: 400k; 100k: 100k; 1m: 1m; 1001k: 1m; 500k: 500k; restarted: 500k; other model: 400k; auto: 400k; managed: 200k"
      - kind: experiment
        name: auto-compact-buffer
        outcome: "300k: 33K below; 1m: 33K below"
