title: Whether the model carries on after `/compact`
subjects: [last task, continue after compaction]
statements:
  - seen: "2.1.346"
    recorded: 2027-01-02
    text: After `/compact`, the model was told to go on with its last task without asking.
    evidence:
      - kind: changelog
        release: "2.1.347"
        terms: [carry on with its last task]
  - since: "2.1.347"
    recorded: 2027-01-02
    text: >-
      After `/compact`, or a compaction just before your new prompt, the model is no longer told to go
      on with its last task.
    advice: After you compact, say what to do next.
    evidence:
      - kind: changelog
        release: "2.1.347"
        terms: [carry on with its last task]
