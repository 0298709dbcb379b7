title: Starting a new conversation
subjects: [/new]
statements:
  - since: "1.0.11"
    recorded: 2027-01-02
    text: >-
      `/new` starts a conversation that has `AGENTS.md` and nothing of the old chat, its files or its
      skills. The old session stays open, and its background commands keep running.
    advice: Use `/new`, not `/clear`, while a job that you need is running.
    evidence:
      - kind: experiment
        name: new-carries
        outcome: instructions; job runs; all resumed
      - kind: changelog
        release: "1.0.11"
        terms: [/new starts a fresh conversation, backgrounded]
      - kind: experiment
        name: new-during-turn
        outcome: goes-on-unseen
