title: Running a shell line yourself
statements:
  - seen: "0.72.0"
    recorded: 2027-01-04
    text: >-
      After `!` on an empty prompt, a line runs in the project's folder and its output is shown.
      Later lines go to the shell too, until you press Esc.
    evidence:
      - kind: experiment
        name: shell-line
        outcome: runs, stays in shell
