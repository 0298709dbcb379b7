title: A subagent that fails
subjects: [subagent failures, task_id]
statements:
  - since: "1.18.20"
    recorded: 2027-01-04
    text: >-
      When a subagent of OpenCode 1 fails, the main conversation gets the error and an id with which to
      resume it. Before 1.18.20 it could get an empty result.
    advice: Ask for the subagent to be resumed, so that its work is not done again.
    evidence:
      - kind: changelog
        release: "1.18.20"
        terms: [resumable subagent failures, empty result]
      - kind: changelog
        release: "1.18.20"
        terms: [failed subagent tool calls, task_id]
