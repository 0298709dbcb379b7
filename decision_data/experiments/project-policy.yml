question: Does a policy file in the project's own `.gemini/policies` take effect?
agents: [gemini-cli]
files: [docs/guides/push-rule/push.toml]
protocol:
  - Put the rule that asks before `git push` in the project's `.gemini/policies`, and ask for a push.
  - As a control, put the same file in `~/.gemini/policies`, start again, and ask for a push. The agent must ask.
outcomes:
  ignored: No. The command runs without a question.
  applied: Yes. The agent asks.
