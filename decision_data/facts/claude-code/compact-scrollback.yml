title: Earlier messages on screen after compaction
subjects: [erasing the messages, before a compaction, stay in scrollback]
statements:
  - seen: "2.1.351"
    recorded: 2027-01-02
    text: In the classic renderer, compaction wiped the earlier messages from the screen.
    evidence:
      - kind: changelog
        release: "2.1.352"
        terms: [erasing the messages on screen, classic renderer]
  - since: "2.1.352"
    recorded: 2027-01-02
    text: Messages from before a compaction stay in the scrollback of your terminal.
    conditions: This is the classic renderer, outside screen reader mode.
    advice: Scroll up to copy what a summary left out. The model no longer has it.
    evidence:
      - kind: changelog
        release: "2.1.352"
        terms: [erasing the messages on screen, scrollback]
