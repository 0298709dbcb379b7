title: Thrashing in turns that read a lot
subjects: [Autocompact is thrashing]
statements:
  - since: "2.1.307"
    recorded: 2027-01-02
    text: Some turns that read many PDF pages or images stopped ending in `Autocompact is thrashing`.
    advice: Update if the error follows such a turn.
    evidence:
      - kind: changelog
        release: "2.1.307"
        terms: [Autocompact is thrashing, PDF pages]
  - since: "2.1.341"
    refines: true
    recorded: 2027-01-02
    text: >-
      Some causes of `Autocompact is thrashing` are fixed: turns that read many PDF pages, images or large
      files.
    conditions: Both entries say that only some cases were fixed.
    advice: Update if the error follows a turn that read many large files.
    evidence:
      - kind: changelog
        release: "2.1.307"
        terms: [Autocompact is thrashing, PDF pages]
      - kind: changelog
        release: "2.1.341"
        terms: [Autocompact is thrashing, many large files]
