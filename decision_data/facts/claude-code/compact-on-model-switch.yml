title: Switching to a model with a smaller window
subjects: [smaller context window]
statements:
  - since: "2.1.301"
    recorded: 2027-01-02
    text: >-
      If you switch to a model whose window is too small for the conversation, the previous model summarises
      it first.
    advice: Save what matters before you switch a large conversation to such a model.
    evidence:
      - kind: changelog
        release: "2.1.301"
        terms: [smaller context window, summarized by the previous model]
