question: When does the dialog that approves a plan offer to clear the context?
agents: [claude-code]
protocol:
  - In plan mode, have the agent write a plan and ask for approval. Look for a choice that clears the context.
  - Set `showClearContextOnPlanAccept` to `true`, start again, and look again.
outcomes:
  only with the setting: Only when the setting is on.
  always: With or without the setting.
  never: In neither case.
