title: Using `/btw` during a turn
subjects: [Changed /btw, /btw asked while, /btw after]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/btw` works during a turn without interrupting it, and costs little while the cache is warm.
    changes:
      - release: "2.1.339"
        text: >-
          Before 2.1.339, a `/btw` after a break could make your next message pay for the whole
          conversation again.
        advice: Update. On an older release, send an ordinary message first after a break.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/interactive-mode#side-questions-with-%2Fbtw
        terms: [Available while Claude is working]
      - kind: docs
        url: https://code.claude.com/docs/en/interactive-mode#side-questions-with-%2Fbtw
        terms: [Low cost, costs little]
      - kind: changelog
        release: "2.1.339"
        terms: [/btw, pay for the whole conversation again]
