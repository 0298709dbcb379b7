title: A long `sleep` in the foreground
subjects: [long sleep, foreground sleeps]
statements:
  - seen: "2.1.310"
    recorded: 2027-01-02
    text: A long `sleep` in the foreground was blocked.
    evidence:
      - kind: changelog
        release: "2.1.310"
        terms: [long foreground sleeps, blocked]
  - since: "2.1.349"
    recorded: 2027-01-02
    text: >-
      A command with a long `sleep` runs. It moves to the background at its timeout, or when you send
      a message.
    advice: If the agent is waiting in a `sleep`, send a message to move it to the background.
    contradicts: Claude Code blocks a foreground `sleep`.
    evidence:
      - kind: changelog
        release: "2.1.349"
        terms: [long sleep, instead of being blocked]
