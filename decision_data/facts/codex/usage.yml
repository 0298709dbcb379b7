title: Seeing what you have used
subjects: [/usage]
statements:
  - since: "0.140.0"
    recorded: 2027-01-04
    text: >-
      `/usage` shows the tokens that your account has used, by day, by week and in all.
    conditions: It was not offered in our runs, which have no account.
    advice: Look there before and after a long session, to see what it took.
    changes:
      - release: "0.148.0"
        text: >-
          Since 0.148.0, `/status` also estimates the credits or cost of the conversation, in some
          workspaces.
        advice: Use that figure to judge when a new conversation would pay.
    evidence:
      - kind: changelog
        release: "0.140.0"
        terms: [/usage, account token activity]
      - kind: changelog
        release: "0.148.0"
        terms: [estimated thread credits or cost]
