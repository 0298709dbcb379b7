title: When automatic compaction starts
subjects: [auto-compaction, automatic compaction]
statements:
  - since: "0.0.374"
    recorded: 2027-01-02
    text: Copilot CLI compacted by itself once {value} of the token limit was in use.
    value: 95%
    advice: Compact by hand at a pause, before it does.
    evidence:
      - kind: changelog
        release: "0.0.374"
        terms: [auto-compaction, 95%]
  - since: "0.0.380"
    refines: true
    recorded: 2027-01-04
    text: Automatic compaction runs in the background, and you can go on working.
    advice: Do not wait for it to finish.
    evidence:
      - kind: changelog
        release: "0.0.380"
        terms: [Auto-compaction runs in background]
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: Copilot CLI starts to compact once about {value} of the context window is in use.
    value: 80%
    conditions: You can go on working meanwhile.
    advice: Save your notes and compact by hand before the meter gets there.
    evidence:
      - kind: experiment
        name: compaction-by-own-count
        outcome: default 80%, set 60%
      - kind: docs
        url: https://docs.github.com/en/copilot/concepts/agents/copilot-cli/context-management#when-compaction-happens
        terms: [approximately 80%, in the background]
        note: An undated copy.
