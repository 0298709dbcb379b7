title: Continuing a session from a script
subjects: [exec resume]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-04
    text: >-
      `codex exec resume --last "PROMPT"` continues the folder's latest session, and `codex exec resume ID
      "PROMPT"` the one with that id. `codex exec --json` prints the id as `thread_id`.
    conditions: An unknown id fails. In a folder with no session, `--last` starts an empty one and reports no error.
    advice: In a script, keep the id and resume by it.
    evidence:
      - kind: experiment
        name: exec-resume
        outcome: "last: latest; id: first; unknown id: fails; last elsewhere: empty"
