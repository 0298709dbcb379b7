title: The warning before an oversized message
subjects: [context window overflow, overflow warning, ContextWindowWillOverflow]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      If a message looks too big for the room that is left, Gemini CLI holds it back and says that it
      `might exceed the context window limit`.
    conditions: We read this in the code and have not tried it.
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [handleContextWindowWillOverflowEvent]
        note: The program's own message.
