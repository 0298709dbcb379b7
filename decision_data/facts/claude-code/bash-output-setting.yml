title: How much of the output of a command the model gets
subjects: [bashOutputMaxChars]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      The model gets up to {value} characters of the output of a successful shell command. Longer output
      is saved to a file, and the model gets a preview and the path. `bashOutputMaxChars` in
      `settings.json` sets another limit, from 4,000 to 128,000.
    value: 30000
    conditions: When set, it replaces `BASH_MAX_OUTPUT_LENGTH`.
    evidence:
      - kind: source
        release: "2.1.358"
        terms: [bashOutputMaxChars, default 30000; values clamp to 4000-128000]
        note: The program's description of the setting.
