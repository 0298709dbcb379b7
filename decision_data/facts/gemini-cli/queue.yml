title: Typing during a turn
subjects: [queued messages, message queue, queueMessage]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      While Gemini CLI works, Enter or Tab holds a message until the turn ends. `/clear`, `/compress`,
      `/rewind` and `/resume` are refused with `Slash commands cannot be queued`, and `/stats` runs at once.
    conditions: >-
      That is with the default settings. While a shell command runs, Tab leaves the message unsent in the
      input box.
    advice: Send the message with Enter. Wait for the turn to end before `/clear` or `/compress`.
    evidence:
      - kind: experiment
        name: clear-during-turn
        outcome: refused
      - kind: docs
        url: https://geminicli.com/docs/reference/keyboard-shortcuts#text-input
        terms: [input.queueMessage, Tab]
      - kind: source
        release: "0.72.0"
        terms: [commands cannot be queued, isSafeConcurrent]
      - kind: experiment
        name: commands-during-turn
        outcome: "refused: /clear, /compress, /rewind, /resume; /stats runs"
      - kind: experiment
        name: enter-and-tab
        outcome: "Enter: next turn; Tab: not sent; Tab without a command: next turn"
