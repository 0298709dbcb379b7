title: Going back after a hook has stopped a prompt
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      Once a `UserPromptSubmit` hook has stopped or blocked a prompt, going back with Esc to a later message
      fails with `the selected prompt was not found in the persisted thread`.
    advice: Do not have a hook answer prompts in a session that you may want to rewind.
    evidence:
      - kind: experiment
        name: rewind-after-stopped-prompt
        outcome: "stopped: fails, blocked: fails"
