title: The largest window that can be set
subjects: [max_context_window, model_context_window]
statements:
  - since: "0.149.0"
    recorded: 2027-01-02
    text: >-
      For most of its built-in models, Codex allows a window of up to {value} tokens, which is more than
      their default. `model_context_window` in `config.toml` asks for it.
    value: 872000
    conditions: >-
      The server can send your account a different list. Long prompts can cost more. We have not tried it.
    advice: >-
      Keep the default unless a task needs more: a larger window makes each request dearer.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [max_context_window, 872000]
        note: The model list built into the program gives this for 13 of its 15 models.
      - kind: source
        release: "0.149.0"
        terms: [max_context_window, 872000]
        note: The program's own text. 0.148.0, the release before it that we could get, lacks it.
