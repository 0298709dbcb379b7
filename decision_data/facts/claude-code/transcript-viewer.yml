title: The transcript viewer
subjects: [Added Ctrl+O, Changed Ctrl+O, "app:toggleTranscript"]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Ctrl+O opens a detailed view of the conversation.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/interactive-mode#general-controls
        terms: ["Ctrl+O", Toggle transcript viewer]
      - kind: experiment
        name: detailed-view
        outcome: hidden output
