title: The turns that you leave by going back
subjects: [earlier prompt, earlier prompts]
statements:
  - since: "0.145.0"
    recorded: 2027-01-04
    text: >-
      Going back with Esc made a copy of the conversation. The original kept its later turns, and could be
      resumed.
    advice: Use `/resume` to get the later turns back.
    evidence:
      - kind: changelog
        release: "0.145.0"
        terms: [Editing an earlier prompt, preserving the original conversation]
      - kind: experiment
        name: rewind-original
        outcome: kept
  - since: "0.156.0"
    recorded: 2027-01-04
    text: >-
      Going back with Esc changes the conversation itself. When you resume it, the turns that you left are
      gone.
    advice: Type `/fork` before you go back, if you may want those turns again.
    evidence:
      - kind: experiment
        name: rewind-original
        outcome: replaced
      - kind: changelog
        release: "0.156.0"
        terms: [preserve thread identity, editing earlier prompts]
