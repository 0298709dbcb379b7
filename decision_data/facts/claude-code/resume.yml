title: Going back to a conversation
subjects: [claude --continue, /resume picker]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `claude --continue` reopens the latest conversation in this folder. `claude --resume`, or `/resume`
      in a session, lets you pick one.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#resume-a-session
        terms: [claude --continue, most recent interactive session]
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ['/resume [session]', session picker]
      - kind: experiment
        name: continue-latest
        outcome: latest
      - kind: experiment
        name: resume-list-at-start
        outcome: picked
      - kind: experiment
        name: resume-after-clear
        outcome: whole
      - kind: experiment
        name: continue-in-folder
        outcome: "this folder; lists this folder"
