# Written by `forkpoint probe`: experiment, then agent, then release.
format: '1'
results:
  cut:
    tool:
      2.1.40: {outcome: resumes, date: 2026-08-22}
