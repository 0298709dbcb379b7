title: Subagents that start subagents
subjects: [maxDepth, nesting depth]
statements:
  - since: "1.0.71"
    recorded: 2027-01-04
    text: >-
      Subagents can start their own, down to {value} levels by default. With usage-based billing, `/settings`
      can limit their depth and how many run at once.
    value: "4"
    advice: If a job starts more subagents than you want, set a limit in your request.
    evidence:
      - kind: changelog
        release: "1.0.71"
        terms: [nesting depth from 6 to 4]
      - kind: changelog
        release: "1.0.66"
        terms: [subagent concurrency and depth limits, usage-based billing]
