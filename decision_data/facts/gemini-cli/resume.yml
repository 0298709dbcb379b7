title: Resuming a conversation
subjects: [/resume, --resume]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      `/resume` lets you pick a saved session of this project. `gemini --resume` reopens the latest one.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/cli/session-management#from-the-interactive-interface
        terms: [/resume, slash command, Session Browser]
      - kind: docs
        url: https://geminicli.com/docs/cli/session-management#from-the-command-line
        terms: [--resume, load existing sessions]
      - kind: experiment
        name: continue-latest
        outcome: latest
      - kind: experiment
        name: resume-after-clear
        outcome: whole
      - kind: experiment
        name: continue-in-folder
        outcome: "this folder; lists this folder"
