title: Asking a side question
subjects: [/btw]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      `/btw` and a question gets an answer from the chat so far. Later requests do not hold the question.
    conditions: >-
      In OpenCode 1 the line goes to the model as an ordinary message.
    evidence:
      - kind: experiment
        name: btw-aside
        outcome: aside, with the chat
        note: On 1.19.5 it gives “ordinary-message”.
      - kind: docs
        url: https://opencode.ai/docs/cli/tui#side-questions
        terms: [not added to the conversation]
        note: An undated copy.
