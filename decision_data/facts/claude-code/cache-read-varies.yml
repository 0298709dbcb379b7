title: What a cache read costs
subjects: [cache reads]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: A cache read cost a tenth of the base input price on every model.
    evidence:
      - kind: docs
        url: https://platform.claude.com/docs/en/about-claude/pricing#prompt-caching
        terms: [Cache read (hit), 0.1x]
  - seen: "2.1.321"
    recorded: 2027-01-02
    text: >-
      The price of a cache read depends on the model. It is a tenth of the base input price on Opus 5, a
      twentieth on Opus 5.5 and a fortieth on Fable 5.2.
    conditions: These are API prices. The ratios are our arithmetic.
    advice: Use the prices of your own model when you weigh compacting against going on.
    contradicts: A cached token always costs a tenth of the normal price.
    evidence:
      - kind: docs
        url: https://platform.claude.com/docs/en/about-claude/pricing#model-pricing
        terms: [Claude Opus 5, $0.50, $25]
      - kind: changelog
        release: "2.1.280"
        terms: [Opus 5.5, $0.20/Mtok cache reads]
      - kind: changelog
        release: "2.1.321"
        terms: [Fable 5.2, $0.20/Mtok cache reads]
