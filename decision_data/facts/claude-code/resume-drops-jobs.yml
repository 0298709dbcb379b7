title: Background jobs after a resume
subjects: [unfinished background, left unfinished, Background shell command didn't finish]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Resuming a session does not bring back its background shell commands or monitors.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#what-a-resumed-session-restores
        terms: [Background Bash and monitor tasks, restored]
      - kind: experiment
        name: job-across-exit
        outcome: stopped
        not_run: No monitor was started.
