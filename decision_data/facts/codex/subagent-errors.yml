title: A subagent that fails
subjects: [subagent errors]
statements:
  - since: "0.142.0"
    recorded: 2027-01-04
    text: >-
      The main conversation is told when a subagent ends in an error. Before 0.142.0, that looked like
      success with an empty result.
    advice: On an older release, treat an empty result as a failure.
    evidence:
      - kind: changelog
        release: "0.142.0"
        terms: [terminal subagent errors, empty successful completion]
