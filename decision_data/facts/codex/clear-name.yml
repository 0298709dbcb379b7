title: Text after the clear command
subjects: [/clear, /new]
statements:
  - since: "0.146.0"
    recorded: 2027-01-04
    text: "`/new` and `/clear` take a name for the new session."
    advice: Send your first prompt as a separate message.
    evidence:
      - kind: changelog
        release: "0.146.0"
        terms: [Name new sessions]
  - seen: "0.162.1"
    refines: true
    recorded: 2027-01-02
    text: Text after `/clear` or `/new` becomes the name of the new conversation.
    advice: Send your first prompt as a separate message.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#clear-the-terminal-and-start-a-new-chat-with-clear
        terms: [name the new chat, /clear release prep]
        note: An undated copy from autumn 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#start-a-new-chat-with-new
        terms: [name the new chat, /new bug bash]
        note: An undated copy from autumn 2026.
      - kind: experiment
        name: clear-name
        outcome: names-new
