title: Saving the conversation as a file
subjects: [/chat share, /resume share]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: "`/resume share` followed by a file name saves the conversation as Markdown or JSON."
    changes:
      - release: "0.43.0"
        recorded: 2027-01-04
        text: Since 0.43.0, `/export-session` saves a file that `gemini --session-file` loads as a session.
        advice: Use that pair to take a session to another machine.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/reference/commands#resume
        terms: [Exports, current conversation, Markdown or JSON]
      - kind: docs
        url: https://geminicli.com/docs/changelogs
        terms: [export sessions to files, import them]
      - kind: source
        release: "0.72.0"
        terms: [export-session, session-file]
        note: The names of the command and the flag are from the program.
