title: Starting a fresh conversation
subjects: [/clear, /new]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      `/clear`, also spelled `/new`, empties the context and starts a new session. Ctrl+L keeps
      the conversation.
    contradicts: Gemini CLI's `/clear` only wipes the screen and the model still remembers everything.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/reference/commands#clear
        terms: [conversation context, start a new session, scrollback]
      - kind: docs
        url: https://geminicli.com/docs/reference/commands#clear
        terms: [Ctrl+L, only clears, preserving]
      - kind: source
        release: "0.72.0"
        terms: [clearCommand]
        note: The alias is in the code only.
      - kind: experiment
        name: clear-carries
        outcome: instructions
      - kind: experiment
        name: clear-aliases
        outcome: "all: instructions, job runs"
      - kind: experiment
        name: resume-after-clear
        outcome: whole
      - kind: experiment
        name: clear-screen-key
        outcome: screen kept, conversation kept
