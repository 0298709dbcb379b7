title: Running a shell line yourself
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      After `!` on an empty prompt, a line runs in the project's folder and its output is shown.
    evidence:
      - kind: experiment
        name: shell-line
        outcome: runs
