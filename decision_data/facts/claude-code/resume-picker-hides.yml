title: Sessions that `/resume` leaves out
subjects: [session picker, Improved /resume, Changed /resume]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Sessions started by `claude -p` are not in the `/resume` list. `claude --resume`
      with the session ID still opens them.
    changes:
      - release: "2.1.330"
        text: >-
          Since 2.1.330, the list also leaves out a session in which you only opened a screen such as
          `/model`.
        advice: If a session is not in the list, open it by its ID.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#resume-a-session
        terms: [claude -p, out of the session picker]
        note: The page says the same of the Agent SDK.
      - kind: changelog
        release: "2.1.330"
        terms: [only opened a screen, no longer listed]
      - kind: experiment
        name: headless-session
        outcome: hidden, opens by id, wrong id not found
      - kind: experiment
        name: screen-only-session
        outcome: hidden
