name: focus text
definition: >-
  Words after a compact command that tell the summary what to keep. Not every agent accepts them.
why: The model that writes the summary does not know what you plan to do next.
how: >-
  An agent that supports it adds your words to its request for a summary. They steer the summary but guarantee
  nothing.
for_you: >-
  Name the next task, the decisions that still bind and the approaches that failed. Where there is no
  focus text, put these in a file.
facts: [claude-code/compact-focus, codex/compact-focus, gemini-cli/compact-focus]
see: [compaction, handover]
