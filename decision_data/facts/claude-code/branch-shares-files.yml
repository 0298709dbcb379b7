title: Files after `/branch`
subjects: [Changed /branch, /branch now]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/branch` copies the conversation, not your files. Edits made in the copy are still there when you
      return to the original.
    advice: Commit before you branch, so that git can undo the attempt.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#branch-a-session
        terms: [copies the transcript, running Claude Code process]
        note: >-
          Our inference: the docs say that the transcript is copied and the same process carries on.
      - kind: experiment
        name: fork-and-return
        outcome: own turns, shared files
