title: Editing `AGENTS.md` during a conversation
subjects: [global instructions]
statements:
  - since: "0.156.0"
    recorded: 2027-01-04
    text: >-
      An edit to `~/.codex/AGENTS.md` reaches the model with your next message. An edit to the project's
      `AGENTS.md` does not, but is read after `/clear`.
    advice: After you edit the project's file, ask Codex to read it again.
    evidence:
      - kind: experiment
        name: instruction-edit
        outcome: home
      - kind: changelog
        release: "0.156.0"
        terms: [Refresh global instructions]
