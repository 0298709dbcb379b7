question: Does `askUserQuestionTimeout` close a question that you leave unanswered?
agents: [claude-code]
protocol:
  - Set `askUserQuestionTimeout` to `60s`.
  - Have the model ask a multiple-choice question, and press no key for 90 seconds.
outcomes:
  closes: Yes. After about a minute the turn goes on without your answer.
  stays open: No. The question is still open.
