title: Clearing the context when you approve a plan
subjects: [showClearContextOnPlanAccept]
statements:
  - since: "2.1.81"
    recorded: 2027-01-02
    text: >-
      The choice to approve a plan and clear the context is hidden unless `showClearContextOnPlanAccept`
      is `true` in your settings.
    advice: Turn the setting on if you like to carry out a plan in an empty conversation.
    evidence:
      - kind: changelog
        release: "2.1.81"
        terms: [clear context, showClearContextOnPlanAccept]
      - kind: docs
        url: https://code.claude.com/docs/en/permission-modes#review-and-approve-a-plan
        terms: [showClearContextOnPlanAccept, clears the planning context]
      - kind: experiment
        name: plan-approval
        outcome: only with the setting
