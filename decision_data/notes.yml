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
    tried. `/rewind` to a message from before it brings the history back. Codex and OpenCode can go back
    too, and Gemini CLI can from a point that you saved first.
  advice: Still save your notes before you compact. Going back leaves out every turn since.
  facts: [copilot-cli/undo-compaction, codex/undo-compaction, gemini-cli/undo-compaction, opencode/undo-compaction]
two-terminals-lose-turns:
  date: 2027-01-04
  title: One Claude Code session in two terminals loses the turns of one
  text: >-
    We said that their messages mix. In our runs, a later resume loads only the turns of the terminal that
    wrote last. The others stay in the transcript file.
  advice: Keep a session open in one terminal, or add `--fork-session` in the second.
  facts: [claude-code/resume-two-terminals]
claude-md-edit-arrives:
  date: 2027-01-04
  title: Claude Code notices an edit to `CLAUDE.md` during a session
  text: >-
    We said that an edit takes effect only after a clear, a compaction or a restart. In our runs it reached the
    model with the next message, as a note beside the old text.
  advice: You need not restart after an edit. Say which rule holds if the new one contradicts the old.
  facts: [claude-code/instructions-read-once]
auto-compact-warning:
  date: 2027-01-04
  title: Claude Code does warn before its default compaction
  text: >-
    We said that it gives no warning before the default compaction of a 1M model. Our run had started with a
    conversation that was already full. In one that grows, it counts down `until auto-compact`.
  advice: Keep the size on screen all the same, since one large turn can pass the warning by.
  facts: [claude-code/auto-compact-warning]
copilot-skills-after-compaction:
  date: 2027-01-04
  title: Copilot CLI keeps only the last skill through a compaction
  text: >-
    We said that no skill needs to be invoked again after a compaction, but had tested only one. Copilot CLI sends
    the text of the skill that was used last, and only the names of the others.
  advice: After you compact, name each skill that the work still needs.
  facts: [copilot-cli/compact-skills]
follows-opencode-2:
  date: 2027-01-04
  title: This guide now follows OpenCode 2
  text: >-
    It described OpenCode 1, but OpenCode's docs tell a new user to install OpenCode 2. Where OpenCode 1 differs,
    the guide says so.
  advice: Run `opencode --version` to see which you have.
  facts: [opencode/release-lines]
opencode-subagent-depth:
  date: 2027-01-04
  title: In OpenCode 1, `subagent_depth` alone does not allow nesting
  text: We said that the setting lets a subagent start another. That subagent must also be allowed the `task` tool.
  advice: In OpenCode 1, allow the tool too. In OpenCode 2, put the setting under `experimental`.
  facts: [opencode/subagent-nesting]
missed-opencode-changes:
  date: 2027-01-04
  title: OpenCode 1 has changed in ways that we had not listed
  text: >-
    Its release notes say that it no longer updates by itself, that share links have stopped working, and that a
    subagent's failure or request for permission could go unnoticed before 1.18.20.
  advice: Type `/update`, since no fix reaches you otherwise.
  facts: [opencode/updates, opencode/sharing-ended, opencode/subagent-errors, opencode/subagents-in-scripts]
gemini-cli-queue-key:
  date: 2027-01-04
  title: In Gemini CLI, Tab does not always queue a message
  text: We said that Tab holds a message until the task ends. While a shell command runs, it leaves the message unsent in the input box.
  advice: Use Enter, which holds it until the turn ends.
  facts: [gemini-cli/queue]
rewind-undoes-some-subagent-edits:
  date: 2027-01-04
  title: A rewind in Claude Code can undo a subagent's edit
  text: We said that `/rewind` leaves a subagent's edits alone. It undoes them in a file that the main agent has edited too.
  advice: Save your files before you restore code, if you want to keep a subagent's work.
  facts: [claude-code/rewind-skips-subagent-edits]
