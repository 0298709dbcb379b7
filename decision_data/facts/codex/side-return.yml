title: Going back to a side conversation
subjects: [side conversations, side chats]
statements:
  - since: "0.146.0"
    recorded: 2027-01-04
    text: You can switch away from a side conversation without closing it.
    advice: Keep one open for the questions that the task does not need.
    changes:
      - release: "0.169.0"
        text: >-
          Since 0.169.0, the terminal workspace can reopen saved side chats after a restart. It is on by
          default since 0.171.0.
        advice: Do not count on a side chat being thrown away. Keep secrets out of it too.
    evidence:
      - kind: changelog
        release: "0.146.0"
        terms: [switch between side conversations]
      - kind: changelog
        release: "0.169.0"
        terms: [reopen saved local side chats]
      - kind: changelog
        release: "0.171.0"
        terms: [TUI workspace by default]
