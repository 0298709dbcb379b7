title: Typing while the model answers
subjects: [instant_interrupt, instant interrupts]
statements:
  - since: "0.163.0"
    recorded: 2027-01-04
    text: >-
      A message sent with Enter while the model is answering takes effect at once. It does not wait for
      that answer to end.
    advice: Send it with Tab if it can wait for the end of the turn.
    evidence:
      - kind: changelog
        release: "0.163.0"
        terms: [follow-up while Codex is responding, immediately]
      - kind: source
        release: "0.177.4"
        terms: [instant_interrupt]
        note: The program's list of features has it on.
