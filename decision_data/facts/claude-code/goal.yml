title: Working on until a condition is met
subjects: [/goal]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/goal CONDITION` keeps the agent working, turn after turn, until a model judges that the condition
      is met or cannot be met. `/goal clear` ends it early, and so does an error that you have to fix.
    conditions: It does not change the permission mode, so the agent can still stop to ask.
    changes:
      - release: "2.1.352"
        text: Before 2.1.352, it could run past a limit such as "or stop after 20 turns".
        advice: Update before you leave a goal running unattended.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/goal
        terms: [completion condition, without you prompting each step]
      - kind: docs
        url: https://code.claude.com/docs/en/goal
        terms: [goal clears automatically, impossible to satisfy]
      - kind: docs
        url: https://code.claude.com/docs/en/goal#clear-a-goal
        terms: [/goal clear, remove an active goal]
      - kind: docs
        url: https://code.claude.com/docs/en/goal#set-a-goal
        terms: [doesn't change your permission mode]
      - kind: changelog
        release: "2.1.352"
        terms: [/goal, running past a turn limit]
