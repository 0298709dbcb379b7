name: auto-compact
also: [automatic compaction, auto-compaction]
definition: Compaction that the agent starts by itself when the context passes a set size.
why: Without it, a long session would stop with an error once the window was full.
how: >-
  The agent compares the size of the context with a threshold as it works. It goes by size, so it can
  start in the middle of a step.
for_you: >-
  Treat it as a safety net. When you are near the threshold, finish the step, save what matters and compact
  by hand.
facts: [claude-code/auto-compact-point, codex/auto-compact-point, gemini-cli/auto-compact-point]
see: [compaction, idle-compaction, context-window]
