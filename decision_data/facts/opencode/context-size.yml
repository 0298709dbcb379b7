title: Reading the context size
subjects: []
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      The line below the input box shows the size that the model last reported, and its share of the
      window.
    evidence:
      - kind: experiment
        name: size-display
        outcome: reported
      - kind: experiment
        name: meter-below-input
        outcome: 90.0K (45%), then 50.0K (25%)
