size-rule-of-thumb:
  date: 2027-01-02
  title: The size at which we suggest compacting is a rule of thumb
  text: >-
    We found no vendor that names a size at which to compact by hand. The decision flow draws its own line,
    below the point at which automatic compaction starts.
  advice: Go by the work first. Compact at a pause in one task, and clear when the task changes.
  facts: [claude-code/compact-no-level]
undo-compaction:
  date: 2027-01-04
  title: A compaction can be undone
  text: >-
    We said that a compaction in Copilot CLI cannot be reversed, and showed that as confirmed by a run that never
    tried. `/rewind` to a message from before it brings the history back. Codex and OpenCode can go back in the
    same way, and Gemini CLI can from a point that you saved first.
  advice: Still save your notes before you compact. Going back drops every turn since, and in OpenCode their edits too.
  facts: [copilot-cli/undo-compaction, codex/undo-compaction, gemini-cli/undo-compaction]
missed-opencode-changes:
  date: 2027-01-04
  title: OpenCode 1 has changed in ways that we had not listed
  text: >-
    Its release notes say that it no longer updates by itself, that share links have stopped working, and that a
    subagent's failure or request for permission could go unnoticed before 1.18.20.
  advice: Type `/update`, since no fix reaches you otherwise.
  facts: [opencode/updates, opencode/sharing-ended, opencode/subagent-errors, opencode/subagents-in-scripts]
two-terminals-lose-turns:
  date: 2027-01-04
  title: One Claude Code session in two terminals loses the turns of one
  text: >-
    We said that their messages mix. In our runs, a later resume loads only the turns of the terminal that
    wrote last. The others stay in the transcript file.
  advice: Keep a session open in one terminal, or add `--fork-session` in the second.
  facts: [claude-code/resume-two-terminals]
