# The steps that table.yml puts in order. A step with a `role` takes what it leaves out from the action.
# `only_if` and `unless` name a tick box of flow.yml, or an answer that the matching rule asks for.
#
# What a step can save or destroy:
#   chat         whatever is only in the conversation
#   files        any uncommitted work
#   later-edits  the edits made since the wrong turn began

# Saving what is only in the chat

brief:
  title: Have a brief drafted
  role: save
  text: Say what you are looking for, and add this.

handover: &handover
  title: Save a handover
  role: save
  text: Send this, then read the file. If there is none, save the reply yourself.
  unless: [notes/nothing, notes/read-only, away/filed, away/saved, next/undo]
  saves: chat

handover-in-reply:
  <<: *handover
  text: Send this. Read the reply, and copy it into a file of your own.
  only_if: notes/read-only
  unless: []

check-plan:
  title: Check your files
  kind: check
  text: >-
    Send no prompt. See that the plan has your goal, your rules and the next step. If not, change your answer.
  only_if: away/saved
  saves: chat

rewind-notes:
  title: Save what was learned
  role: save
  text: Send this, and copy the reply to a file outside the project.
  agents: [claude-code, gemini-cli, opencode]
  unless: [keep/nothing, others]
  saves: chat

commit-before-fork:
  title: Have your work committed
  role: save
  only_if: commit

claude-code-keep-turns:
  title: Keep a way back
  kind: command
  text: &into-a-copy This moves you into a copy of the chat.
  line: /branch
  agents: claude-code
  unless: keep/nothing
  saves: chat
  facts: [claude-code/branch, claude-code/rewind-in-branch]

fork-keep-turns:
  title: Keep a way back
  kind: command
  text: *into-a-copy
  line: /fork
  agents: [codex, copilot-cli, opencode]
  unless: keep/nothing
  saves: chat
  facts: [codex/fork, codex/rewind-in-fork, copilot-cli/fork, copilot-cli/rewind-in-fork, opencode/fork, opencode/rewind]

gemini-cli-keep-turns:
  title: Keep a way back
  kind: command
  text: &name-in-use If that name is taken by a mark that you need, say No and use another.
  line: /resume save before-rewind
  agents: gemini-cli
  unless: keep/nothing
  saves: chat
  facts: [gemini-cli/fork, gemini-cli/rewind-after-save]

codex-stay-in-folder:
  title: Stay in this folder
  kind: menu
  line: Use current Git worktree
  agents: codex
  unless: keep/nothing
  facts: [codex/fork-dialog]

opencode-full-session:
  title: Copy all of it
  kind: menu
  line: Full session
  agents: opencode
  unless: keep/nothing
  facts: [opencode/fork]

# Saving files. Within the brackets, the line notes what is staged, stages every file, and prints the id of that tree.
# Then `read-tree -mi` stages again what was staged before. So it changes no file, branch or commit, and with conflicts it
# stops at once. It has no variable, because OpenCode would expand one before the line runs.

snapshot: &snapshot
  title: Save your files
  kind: shell
  text: >-
    Type `!`, paste this, and note the ID. It lasts two weeks, without ignored files or submodules.
    If it fails, as in a merge, copy your files by hand.
  agent_text: &leave-the-shell {gemini-cli: Press Esc when done.}
  line: git read-tree -mi $(git write-tree && git add -A && git write-tree >&2)
  saves: [files, later-edits]
  facts: &shell-line [claude-code/shell-line, codex/shell-line, gemini-cli/shell-line, copilot-cli/shell-line, opencode/shell-line]

snapshot-in-terminal:
  <<: *snapshot
  text: >-
    Run this in a second terminal, in the project's folder, and note the ID. It lasts two weeks, without ignored files
    or submodules. If it fails, as in a merge, copy your files by hand.
  agent_text: {}
  facts: []

snapshot-to-try: {<<: *snapshot, only_if: next/try}
snapshot-to-undo: {<<: *snapshot, only_if: next/undo}
snapshot-to-keep: {<<: *snapshot, unless: keep/nothing}
# With nothing to keep, it is still needed wherever the model has to undo the edits.
snapshot-in-codex: {<<: *snapshot, only_if: keep/nothing, unless: others, agents: codex}
snapshot-if-shared: {<<: *snapshot, only_if: [keep/nothing, others]}

# The move

move:
  role: move

# The model undoes the edits in three cases. Codex restores no files. Copilot CLI restores none in a fork.
# And any agent's restore would overwrite another session's edits.

undo-edits: &undo-edits
  title: Have the edits undone
  kind: prompt
  text: Say which turn went wrong, and add this.
  line: Undo only your own edits from that turn on. Edit them back, without git. Tell me what you could not undo.
  irreversible: &undoes-too-much
    destroys: files
    warning: It may undo more than you meant.

undo-in-codex:
  <<: *undo-edits
  agents: codex
  only_if: keep/nothing
  unless: others
  facts: [codex/rewind-files]

undo-own-edits:
  <<: *undo-edits
  only_if: [keep/nothing, others]
  facts: &shared-restore [claude-code/rewind-other-sessions, codex/rewind-files, opencode/rewind-files]

undo-and-notes: &undo-and-notes
  title: Have the edits undone, and save what was learned
  role: save
  text: Say which turn went wrong, and add this. Copy the reply to a file outside the project.
  line: >-
    Undo only your own edits from that turn on. Edit them back, without git.
    Then reply with notes on those turns, and what you could not undo.
  agents: [codex, copilot-cli]
  unless: [keep/nothing, others]
  saves: chat
  irreversible: *undoes-too-much
  facts: [codex/rewind-files, copilot-cli/rewind-in-fork, copilot-cli/rewind-with-job]

undo-own-and-notes:
  <<: *undo-and-notes
  agents: []
  only_if: others
  unless: keep/nothing
  facts: *shared-restore

undo-and-handover:
  title: Have the edits undone, and save a handover
  role: save
  text: Say which turn went wrong, and add this. Then read the file, or save the reply.
  line: >-
    Undo only your own edits from that turn on. Edit them back, without git.
    Then write a handover for a newcomer, with what you could not undo.
  only_if: next/undo
  saves: chat
  irreversible: *undoes-too-much

claude-code-restore-all:
  title: Take back the turns and their edits
  kind: menu
  text: &only-the-chat If only the conversation is offered, take that. Edits by shell commands stay.
  line: Restore code and conversation
  agents: claude-code
  unless: others
  irreversible: &overwrites-later-edits
    destroys: later-edits
    warning: Restoring overwrites anyone's later edits.
  facts:
    - claude-code/rewind-other-sessions
    - claude-code/rewind-no-code-option
    - claude-code/rewind-data-loss
    - claude-code/rewind-skips-shell-edits

claude-code-restore-turns:
  title: Take back the turns only
  kind: menu
  line: Restore conversation
  agents: claude-code
  only_if: others

gemini-cli-restore-all:
  title: Take back the turns and their edits
  kind: menu
  text: *only-the-chat
  line: Rewind conversation and revert code changes
  agents: gemini-cli
  unless: others
  irreversible: &takes-out-edits
    destroys: later-edits
    warning: Restoring takes out good edits too.
  facts: [gemini-cli/rewind-files]

gemini-cli-restore-turns:
  title: Take back the turns only
  kind: menu
  line: Rewind conversation
  agents: gemini-cli
  only_if: others

copilot-cli-restore-all:
  title: Take back the turns and their edits
  kind: menu
  text: Confirm with Enter. If only the conversation is offered, take that.
  line: Conversation + files
  agents: copilot-cli
  only_if: keep/nothing
  unless: others
  irreversible: *takes-out-edits
  facts: [copilot-cli/rewind-files]

copilot-cli-restore-turns: &conversation-only
  title: Take back the turns only
  kind: menu
  line: Conversation only
  agents: copilot-cli
  unless: keep/nothing
  facts: [copilot-cli/rewind-in-fork]

copilot-cli-restore-turns-if-shared: {<<: *conversation-only, only_if: [keep/nothing, others], unless: []}

opencode-restore-all:
  title: Take back the turns and their edits
  kind: menu
  text: Outside a Git project, the edits stay.
  line: Revert
  agents: opencode
  unless: others
  irreversible: *overwrites-later-edits
  facts: [opencode/rewind-files, opencode/rewind-needs-git]

opencode-restore-turns:
  title: Take back the turns only
  kind: menu
  line: Fork
  agents: opencode
  only_if: others
  facts: [opencode/rewind]

# Afterwards

rewrite-message:
  title: Rewrite your message
  kind: check
  text: It is back in the input box.
  agent_text: {gemini-cli: "Start it with “Read GEMINI.md again.”"}
  agents: [claude-code, gemini-cli, copilot-cli, opencode]
  only_if: keep/nothing
  unless: others
  facts: [gemini-cli/rewind-drops-instructions]

rewrite-message-if-shared:
  title: Rewrite your message
  kind: check
  text: It is back in the input box. Add that another session's files must be left alone.
  agent_text: {gemini-cli: "Start it with “Read GEMINI.md again.”"}
  only_if: [keep/nothing, others]

tell-of-others:
  title: Tell it about the other session
  kind: prompt
  line: >-
    Another session works in this folder. Do not edit, stage, commit or restore its files, stash, reset
    or switch branches. Wait for my next message.
  only_if: others
  unless: next/try

sum-up-step:
  title: Ask where things stand
  role: resume
  text: Send this once the step is done and checked. Then decide again.

check-report:
  title: Have the report checked
  role: resume
  text: Send this once the subagent has reported.

read-handover:
  title: Pick the work up again
  role: resume
  unless: [others, notes/read-only, away/filed, away/saved, next/new]

read-own-handover:
  title: Pick the work up again
  role: resume
  text: Add the name of your file at the end, or paste the reply that you saved.
  line: "Read this handover and no other. Tell me the goal, my rules and the next step. Handover:"
  only_if: others
  unless: [notes/read-only, away/filed, away/saved, next/new]

paste-handover:
  title: Pick the work up again
  role: resume
  kind: paste
  text: Paste the handover below this.
  line: "Read this handover. Tell me the goal, my rules and the next step. Handover:"
  only_if: notes/read-only
  unless: next/new

read-plan:
  title: Pick the work up again
  role: resume
  text: Add the names of your files at the end.
  line: "Read these files and run git status. Tell me the goal, my rules and the next step. Files:"
  only_if: away/saved

paste-rewind-notes: &paste-rewind-notes
  title: Bring the notes back
  role: resume
  kind: paste
  text: Empty the input box. Paste this, and the notes below it.
  agents: [claude-code, codex, copilot-cli, opencode]
  unless: [keep/nothing, others]

paste-notes-if-shared: &paste-notes-if-shared
  <<: *paste-rewind-notes
  line: >-
    Another session works in this folder, so leave its files alone.
    Here are your notes from turns that I took back. Tell me which of their edits remain, and change nothing yet.
  only_if: others
  unless: keep/nothing

gemini-cli-paste-notes:
  <<: *paste-rewind-notes
  line: >-
    Read GEMINI.md again if there is one.
    Here are your notes from turns that I took back. Tell me which of their edits remain, and change nothing yet.
  agents: gemini-cli
  facts: [gemini-cli/rewind-drops-instructions]

gemini-cli-paste-notes-if-shared:
  <<: *paste-notes-if-shared
  line: >-
    Read GEMINI.md again if there is one. Another session works in this folder, so leave its files alone.
    Here are your notes from turns that I took back. Tell me which of their edits remain, and change nothing yet.
  agents: gemini-cli
  facts: [gemini-cli/rewind-drops-instructions]

other-approach: &other-approach
  title: Describe the other approach
  kind: check
  text: Stop any job that would get in its way.
  irreversible:
    destroys: files
    warning: A new approach overwrites your files.
  unless: others

other-approach-if-shared: &other-approach-if-shared
  <<: *other-approach
  kind: prompt
  text: Stop any job that would get in its way. Add this to your description.
  line: Another session works in this folder. Do not edit, stage, commit or restore its files, stash, reset or switch branches.
  only_if: others
  unless: []

other-approach-after-clear: {<<: *other-approach, only_if: next/try}
other-approach-after-clear-if-shared: {<<: *other-approach-if-shared, only_if: [next/try, others]}

delegate-search:
  title: Give the search to a subagent
  kind: prompt
  text: Say what you are looking for, and add this.
  line: Use a subagent for that search. Brief it fully, let it change no files, and bring back only its conclusion and sources.
  only_if: next/search

# The way back. The line first takes a snapshot of the present files, so going back loses nothing either.

restore: &restore
  title: Put the files back
  kind: shell
  text: >-
    Type `!` and paste this, with your ID in place of `ID`. It first saves the present files, and prints their own ID.
    Later commits stay in the history.
  agent_text: *leave-the-shell
  line: git read-tree -mi $(git write-tree && git add -A && git write-tree >&2 && git restore -s ID :/)
  unless: others
  facts: *shell-line

restore-after-try: {<<: *restore, only_if: next/try}
restore-after-undo: {<<: *restore, only_if: next/undo}
restore-kept: {<<: *restore, unless: [others, keep/nothing]}
restore-in-codex: {<<: *restore, only_if: keep/nothing, agents: codex}

restore-own: &restore-own
  <<: *restore
  title: Put your own files back
  text: >-
    Type `!` and paste this, with your ID in place of `ID`. In place of `FILES`, name those that the other session
    has not changed since. It first saves the present files, and prints their own ID.
  line: git read-tree -mi $(git write-tree && git add -A && git write-tree >&2 && git restore -s ID -- FILES)
  only_if: others
  unless: []

restore-own-after-try: {<<: *restore-own, only_if: [others, next/try]}
restore-own-after-undo: {<<: *restore-own, only_if: [others, next/undo]}

reopen: &reopen
  title: Open the earlier conversation
  kind: command
  text: Pick it from the list.
  line: /resume
  facts: [claude-code/resume, codex/resume, gemini-cli/resume, copilot-cli/resume, opencode/resume]

reopen-original:
  <<: *reopen
  agent_text:
    copilot-cli: It has the same name as its copy. Press `s` until the list is sorted by `created`, and take the lower one.
  agents: [claude-code, codex, copilot-cli, opencode]
  unless: keep/nothing

gemini-cli-keep-present:
  title: Mark the present conversation
  kind: command
  text: *name-in-use
  line: /resume save set-aside
  agents: gemini-cli
  unless: keep/nothing
  saves: chat

gemini-cli-back-to-fork: &back-to-mark
  title: Go back to the mark
  kind: command
  line: /resume resume before-fork
  agents: gemini-cli
  irreversible:
    command: /resume resume
    destroys: chat
    warning: Going back to a mark drops the turns since then. Mark them first, with `/resume save` and another name.
  facts: [gemini-cli/fork-carries]

gemini-cli-back-to-rewind:
  <<: *back-to-mark
  line: /resume resume before-rewind
  unless: keep/nothing
