title: Setting the context window
subjects: [model_context_window]
statements:
  - seen: "0.145.0"
    recorded: 2027-01-02
    text: >-
      `model_context_window` in `config.toml` tells Codex how big the window is. Codex takes your figure,
      up to a maximum for the model.
    conditions: >-
      Users who declared a bigger window than the service allows report that requests failed at the real
      limit.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/config-file/config-reference
        terms: [model_context_window, Context window tokens]
      - kind: report
        url: https://github.com/openai/codex/issues/29080
        terms: [compacts or fails]
        note: Set to 1000000, with gpt-5.5. Read in an excerpt of the thread.
      - kind: report
        url: https://github.com/openai/codex/issues/16140
        terms: [context_window_exceeded]
        note: The window was raised through a custom model catalog. Read in an excerpt of the thread.
      - kind: experiment
        name: declared-window
        outcome: default 258K, 100K as 95K, 600K as 570K, 2000K as 828K
