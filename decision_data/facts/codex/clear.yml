title: Starting a fresh conversation
subjects: [/clear]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      `/clear` wipes the terminal and starts an empty conversation. Ctrl+L wipes only the terminal.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#clear-the-terminal-and-start-a-new-chat-with-clear
        terms: [clears the terminal, visible transcript, fresh chat]
        note: An undated copy from autumn 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#clear-the-terminal-and-start-a-new-chat-with-clear
        terms: [only clears, terminal view, keeps the current]
        note: An undated copy from autumn 2026.
      - kind: source
        release: "0.177.4"
        terms: [clear the terminal, new chat]
        note: The program's own help text.
      - kind: experiment
        name: clear-carries
        outcome: instructions
      - kind: experiment
        name: clear-screen-key
        outcome: screen wiped, conversation kept
