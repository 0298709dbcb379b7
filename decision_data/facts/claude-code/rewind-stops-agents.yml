title: Running subagents after a rewind
subjects: [/rewind leaving]
statements:
  - seen: "2.1.346"
    recorded: 2027-01-02
    text: Subagents kept running after you rewound past the messages that started them.
    evidence:
      - kind: changelog
        release: "2.1.347"
        terms: [/rewind, leaving agents running]
        note: Known from the entry that fixed it.
  - since: "2.1.347"
    recorded: 2027-01-02
    text: A rewind stops the subagents that the removed messages had started.
    conditions: Background shell commands keep running.
    advice: If you need the result of such a subagent, let it finish before you rewind.
    evidence:
      - kind: changelog
        release: "2.1.347"
        terms: [/rewind, leaving agents running]
      - kind: experiment
        name: job-across-rewind
        outcome: survives
      - kind: experiment
        name: subagent-across-rewind
        outcome: earlier goes on, removed stops
