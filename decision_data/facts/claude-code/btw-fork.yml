title: Following up a `/btw` answer
subjects: [forking a /btw, Changed /btw]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Press `f` on a `/btw` answer to carry it on in a forked subagent, which can use tools.
    changes:
      - release: "2.1.346"
        text: Before 2.1.346, the fork asked the question a second time.
        advice: Update, or expect the first answer of the fork to repeat the one you had.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/interactive-mode#side-questions-with-%2Fbtw
        terms: [Single response, full tool access]
      - kind: changelog
        release: "2.1.346"
        terms: [asking the question a second time]
      - kind: experiment
        name: side-question-fork
        outcome: subagent runs tools
