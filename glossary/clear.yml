name: clear
automatic: false
definition: To start a new, empty conversation in the same folder. Your files stay as they are. Some agents call it `/new`.
why: >-
  History from a finished or failed task costs tokens on every request and can mislead the next task.
how: >-
  The agent stops sending the old conversation and begins again from its standing instructions. No summary
  is written.
for_you: >-
  Clear when the task changes or the conversation has gone wrong. The new one knows nothing that was
  said only in chat, so save that first.
facts: [claude-code/clear, codex/clear, gemini-cli/clear, copilot-cli/new, copilot-cli/clear, opencode/new]
see: [compaction, handover, resume]
