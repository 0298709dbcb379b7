title: The offer to resume from a summary
subjects: [Resume from summary, inactive conversation]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      On Pro and Max, resuming a session of more than {value} tokens after about an hour offered to
      compact it first. Either choice processed the full history once.
    value: 100000
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#resume-from-a-summary
        terms: [Pro or Max, "100,000 tokens"]
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#resume-from-a-summary
        terms: [full history once]
  - seen: "2.1.358"
    refines: true
    recorded: 2027-01-02
    text: >-
      On Pro and Max, the dialog before a costly resume offers to resume the conversation or to start a
      new one, which can look up the old one.
    conditions: >-
      The docs no longer describe the offer of a summary. The program still has its words, and who gets it
      is unknown.
    advice: Take the new conversation unless you need the whole history.
    evidence:
      - kind: changelog
        release: "2.1.304"
        terms: [resuming an inactive conversation, 5-hour usage limit]
      - kind: source
        release: "2.1.358"
        terms: [This conversation has been inactive for, Claude can look this one up, Resume from summary]
        note: The text of the two dialogs.
