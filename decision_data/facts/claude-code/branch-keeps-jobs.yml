title: Background jobs after `/branch`
subjects: [after /branch]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Background commands and subagents keep running after `/branch`. Their output goes to the copy, not
      to the original.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#branch-a-session
        terms: [In-flight, Keep running]
      - kind: experiment
        name: job-across-fork
        outcome: survives
      - kind: experiment
        name: job-reports
        outcome: "/branch: both, in the new only; /clear: both, in the new only"
