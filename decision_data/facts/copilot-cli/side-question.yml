title: Asking a side question
subjects: [/ask, /btw]
statements:
  - since: "1.0.27"
    recorded: 2027-01-02
    text: >-
      `/ask` and a question gets an answer that stays out of the conversation.
    advice: Use it for a question that the task does not need.
    evidence:
      - kind: changelog
        release: "1.0.27"
        terms: [/ask, without affecting conversation history]
