title: Files after a fork
subjects: [/resume resume, /chat resume]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      `/resume resume <tag>` brings back the saved conversation only. Files keep every edit made since.
    advice: Commit when you save the point, so that git can take the files back too.
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [resumeCheckpointCommand, load_history]
      - kind: experiment
        name: saved-point
        outcome: rewound turn, file
