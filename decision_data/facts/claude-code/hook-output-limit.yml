title: How much a hook can add
subjects: [hook output, additionalContext]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Hook output over {value} characters is saved to a file. The model gets only a preview and the path.
    value: 10000
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#json-output
        terms: [Hook output strings, '10,000 characters']
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#json-output
        terms: [exceeds this limit, preview]
      - kind: experiment
        name: hook-text
        outcome: start, prompt, 9900 whole, 10100 as a path
