title: Sending a queued message at once
subjects: [send now, send-now]
statements:
  - since: "2.1.275"
    recorded: 2027-01-02
    text: Ctrl+Enter interrupted the turn and sent all queued messages.
    advice: Press it when a correction cannot wait.
    evidence:
      - kind: changelog
        release: "2.1.275"
        terms: [send-now key, interrupts the current turn]
  - since: "2.1.281"
    recorded: 2027-01-02
    text: Ctrl+Enter sends queued messages at once, and moves a running command to the background.
    conditions: If your terminal does not pass that key on, press Ctrl+X then Ctrl+S.
    advice: Press it instead of Esc to get a word in without stopping a command.
    evidence:
      - kind: changelog
        release: "2.1.281"
        terms: [send now, running tools to the background]
      - kind: experiment
        name: send-now
        outcome: "Ctrl+Enter: sent, command runs on; Ctrl+X Ctrl+S: sent, command runs on"
