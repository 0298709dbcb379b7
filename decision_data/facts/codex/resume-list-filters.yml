title: Sessions that the resume list hides
subjects: [resume pickers]
statements:
  - since: "0.168.0"
    recorded: 2027-01-04
    text: The resume list shows a new session only to the ChatGPT account that it was made under.
    advice: If a session is missing from the list, sign in to the account that started it.
    changes:
      - release: "0.167.0"
        text: Before 0.167.0, a change of model provider could hide saved sessions too.
        advice: On an older release, switch back to that provider to find them.
    evidence:
      - kind: changelog
        release: "0.168.0"
        terms: [resume pickers, signed-in ChatGPT account]
      - kind: changelog
        release: "0.167.0"
        terms: [Saved chats stay visible, model providers]
