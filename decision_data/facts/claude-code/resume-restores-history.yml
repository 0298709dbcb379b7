title: What a resume brings back
subjects: [resumed session's earlier messages, Changed --resume]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: A resumed session has its conversation back, tool calls and results included.
    conditions: What was compacted earlier stays a summary.
    changes:
      - release: "2.1.352"
        text: >-
          Before 2.1.352, a headless, SDK or cloud session could lose its earlier conversation on resume.
        advice: Update if a script of yours resumes sessions.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#what-a-resumed-session-restores
        terms: [Conversation history, tool calls and results]
      - kind: changelog
        release: "2.1.352"
        terms: [losing their earlier conversation on resume]
      - kind: experiment
        name: resume-after-clear
        outcome: whole
      - kind: experiment
        name: compact-then-resume
        outcome: compacted
