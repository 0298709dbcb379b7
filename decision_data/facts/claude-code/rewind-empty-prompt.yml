title: Esc twice with text in the prompt
subjects: [Esc Esc, Esc twice]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      With text in the prompt, Esc twice clears that text and opens no rewind menu. Up brings the text
      back.
    changes:
      - release: "2.1.326"
        text: Before 2.1.326, pasted text and images did not come back with it.
        advice: On an older release, do not press Esc twice while the prompt holds a paste that you need.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#rewind-and-summarize
        terms: [prompt input contains text, instead of opening the menu]
      - kind: changelog
        release: "2.1.326"
        terms: [pasted text and images being dropped]
      - kind: experiment
        name: escape-twice
        outcome: clears, up restores
