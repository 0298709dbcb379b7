title: Holding a message until the turn ends
subjects: [until the turn ends, Changed queued messages, queueSubmit, ctrl+x enter]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Users report that no key or command holds an ordinary message until the turn has ended.
    conditions: Later releases were not tested.
    evidence:
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/85210
        terms: [no way to opt a specific message out]
        note: A request of 2026-08-09, closed as stale. Read in an excerpt of the thread.
  - seen: "2.1.358"
    refines: true
    recorded: 2027-01-02
    text: >-
      Ctrl+X Enter does not hold an ordinary message until the turn has ended. The message joins the
      running turn.
    advice: >-
      We know of no key that holds it. Wait until the turn is over before you send a message that must not
      steer it.
    evidence:
      - kind: experiment
        name: text-with-wait-key
        outcome: running-turn
