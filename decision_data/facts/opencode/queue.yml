title: Typing during a turn
subjects: [queued]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      Text sent during a turn is marked as queued, but joins that turn as soon as the running command
      ends.
    evidence:
      - kind: experiment
        name: text-during-turn
        outcome: running-turn
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      Text sent with Enter during a turn joins that turn as soon as the running command ends. Ctrl+X and then
      Enter holds it until the turn is over.
    conditions: >-
      Those keys do not hold it in OpenCode 1.
    advice: >-
      In OpenCode 1, wait for the turn to end.
    evidence:
      - kind: experiment
        name: text-during-turn
        outcome: running-turn
      - kind: experiment
        name: text-with-leader-key
        outcome: next-turn
        note: On 1.19.5 it gives “not-sent”.
      - kind: docs
        url: https://opencode.ai/docs/cli/tui
        terms: [steers the active session, queue the prompt for later]
        note: An undated copy.
