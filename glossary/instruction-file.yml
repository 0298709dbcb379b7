name: instruction file
also: [instruction files]
definition: >-
  A Markdown file of standing guidance that the agent loads by itself, such as `CLAUDE.md`, `AGENTS.md`
  or `GEMINI.md`.
why: Project rules would otherwise have to be typed again in every conversation.
how: >-
  The agent reads the file from disk and adds it to the context. It takes up tokens in every request,
  and the model treats it as guidance.
for_you: >-
  Put lasting rules in the file at the project root, and keep it short. Use a permission rule for anything
  that must never happen.
facts:
  - claude-code/instructions-not-enforced
  - claude-code/compact-reloads-instructions
  - codex/instruction-files
  - gemini-cli/instruction-files
see: [permission-rule, skill, system-prompt]
