title: Typing during a turn
subjects: [queued messages, queued input, steering, steer]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      While Codex works, Enter sends your text into the running turn. Tab holds a message or slash command
      for the next turn.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#interactive-shortcuts
        terms: [Enter, inject, current turn]
        note: An undated copy from autumn 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#interactive-shortcuts
        terms: [Tab, queue a follow-up, next turn]
        note: An undated copy from autumn 2026.
      - kind: source
        release: "0.177.4"
        terms: [to queue message]
        note: The program's own help text.
      - kind: experiment
        name: clear-queued-with-tab
        outcome: waits
      - kind: experiment
        name: enter-and-tab
        outcome: "Enter: running turn; Tab: next turn; Tab without a command: next turn"
