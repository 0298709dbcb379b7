name: skill
also: [skills]
automatic: false
definition: >-
  A folder of instructions for one kind of task. The agent sees its description from the start and reads
  the rest when the task comes up.
facts: [claude-code/startup-context, claude-code/model-runs-skills, codex/skills, gemini-cli/skills]
see: [instruction-file]
