title: The warning before a costly resume
subjects: [inactive conversation]
statements:
  - since: "2.1.304"
    recorded: 2027-01-02
    text: >-
      On Pro and Max, Claude Code warns when resuming an old conversation would take a noticeable share
      of your five-hour limit. It offers a new conversation that can look up the old one.
    advice: Take the new conversation unless you need the whole history.
    evidence:
      - kind: changelog
        release: "2.1.304"
        terms: [resuming an inactive conversation, 5-hour usage limit]
