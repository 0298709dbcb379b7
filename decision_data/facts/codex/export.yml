title: Saving the conversation as a file
subjects: [/export]
statements:
  - since: "0.148.0"
    recorded: 2027-01-04
    text: >-
      `/export` saves the conversation as Markdown, to a file or the clipboard.
    advice: Export before you clear or go back, if you may want the exact words.
    evidence:
      - kind: changelog
        release: "0.148.0"
        terms: [/export, Markdown]
  - seen: "0.177.4"
    refines: true
    recorded: 2027-01-02
    text: "`/export` followed by a file name saves the whole conversation as Markdown."
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#export-a-conversation-with-export
        terms: [complete conversation, Markdown]
        note: An undated copy from autumn 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#export-a-conversation-with-export
        terms: [to a file, /export session.md]
        note: An undated copy from autumn 2026.
      - kind: source
        release: "0.177.4"
        terms: [conversation as markdown]
        note: The program's own help text.
