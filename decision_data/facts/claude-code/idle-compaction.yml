title: Compaction of an idle session
subjects: [idle compaction]
statements:
  - since: "2.1.299"
    recorded: 2027-01-02
    text: >-
      A conversation of {value} tokens or more that sits idle for about 54 minutes is compacted before its
      one-hour cache expires.
    value: 200000
    conditions: Only with the one-hour cache. Some earlier releases did this unannounced.
    changes:
      - release: "2.1.314"
        text: >-
          Other providers got it in 2.1.314, as did VS Code and the desktop app, which use the summary
          only if the cache has expired.
        advice: Wherever you use Claude Code, save what matters before you leave a large session.
    advice: Before you leave a large session, save what matters or compact it yourself with a focus.
    evidence:
      - kind: changelog
        release: "2.1.299"
        terms: [idle compaction, 200K+, 54 minutes, one-hour]
      - kind: changelog
        release: "2.1.314"
        terms: [idle compaction to VS Code]
      - kind: changelog
        release: "2.1.314"
        terms: [idle compaction, telemetry turned off]
