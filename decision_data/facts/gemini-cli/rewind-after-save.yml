title: A saved point after a rewind
subjects: [/resume save]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      A point saved with `/resume save TAG` outlasts a `/rewind` to before it, and `/resume resume TAG`
      brings the removed turns back.
    conditions: Saving under a tag that exists asks whether to overwrite it, with Yes selected.
    evidence:
      - kind: experiment
        name: saved-point
        outcome: rewound turn, file
      - kind: experiment
        name: saved-point-again
        outcome: asks, Yes selected, overwritten
