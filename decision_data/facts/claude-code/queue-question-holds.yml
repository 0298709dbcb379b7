title: A queued `/clear` behind an open question
subjects: [askUserQuestionTimeout]
statements:
  - seen: "2.1.280"
    recorded: 2027-01-02
    text: >-
      A question from the model keeps the turn open, so a queued `/clear` waits until you answer.
    conditions: The `askUserQuestionTimeout` setting can close the question for you.
    evidence:
      - kind: experiment
        name: question-holds-queue
        outcome: holds
      - kind: experiment
        name: question-timeout
        outcome: closes
      - kind: docs
        url: https://code.claude.com/docs/en/tools-reference#question-auto-continue-timeout
        terms: [unanswered, askUserQuestionTimeout]
