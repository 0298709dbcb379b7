title: The warning about a loop
subjects: [loop detection, disableLoopDetection]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      When the model repeats itself, Gemini CLI says `A potential loop was detected`. `Keep loop detection
      enabled` stops the request, and `Disable loop detection for this session` lets it go on.
    conditions: We read this in the program and have not tried it.
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [A potential loop was detected, The request has been halted]
        note: The program's own text.
