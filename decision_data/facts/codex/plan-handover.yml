title: The plan that a cleared conversation gets
subjects: [approved plan]
statements:
  - since: "0.169.0"
    recorded: 2027-01-04
    text: >-
      `Yes, clear context and implement` gives the new conversation the whole plan. If that fails, the old
      one stays open.
    advice: On an older release, have the plan written to a file before you choose it.
    evidence:
      - kind: changelog
        release: "0.169.0"
        terms: [clear context and implement, full approved plan]
