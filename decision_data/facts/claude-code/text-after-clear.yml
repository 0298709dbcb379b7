title: Text typed after a queued `/clear`
subjects: [after /clear]
statements:
  - seen: "2.1.280"
    recorded: 2027-01-02
    text: >-
      Text typed after a queued `/clear` overtook it. It went to the old conversation, which was then
      cleared.
    evidence:
      - kind: experiment
        name: text-after-clear
        outcome: old-conversation
  - since: "2.1.352"
    recorded: 2027-01-02
    text: Text typed after a queued `/clear` waits for it, and opens the new conversation.
    conditions: Text typed before `/clear` still joins the running turn. Other commands were not tested.
    advice: >-
      You can queue `/clear` and then the next prompt. On an older release, wait for the clear before
      you type.
    contradicts: Typed text always overtakes a queued `/clear`.
    evidence:
      - kind: experiment
        name: text-after-clear
        outcome: new-conversation
      - kind: changelog
        release: "2.1.352"
        terms: [message being lost, after /clear]
      - kind: experiment
        name: text-before-clear
        outcome: running-turn
