name: rewind
automatic: false
definition: >-
  To take a conversation back to an earlier message and drop what came after. Some agents can restore
  edited files too. OpenCode calls it undo or revert.
why: >-
  A correction leaves the failed attempt in the context, where it can go on misleading the model.
how: >-
  The agent cuts the history at the message that you pick. It can restore only the file edits that it
  tracked.
for_you: >-
  Rewind after one wrong turn, and ask again with what you learned. Save your notes and files first,
  since you may not be able to undo it. It does not take back a push, a deploy or a migration.
facts:
  - claude-code/rewind
  - claude-code/rewind-skips-shell-edits
  - codex/rewind
  - codex/rewind-files
  - gemini-cli/rewind
  - gemini-cli/rewind-files
  - copilot-cli/rewind
  - opencode/rewind-files
see: [checkpoint, fork]
