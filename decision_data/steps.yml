# The steps that table.yml puts in order. A step with a `role` takes what it leaves out from the action.
# `only_if` and `unless` name a tick box of flow.yml, or an answer that the matching rule asks for.

# Saving what is only in the chat

brief:
  title: Have a brief drafted
  role: save
  text: Say what you are looking for, and add this to the same message.

sum-up:
  title: Mark where this approach stands
  role: save
  text: Send this, and wait for the reply.

handover:
  title: Have a handover written
  role: save
  text: Send this, and wait for the reply.
  unless: away/saved

check-handover:
  title: Check the handover
  kind: check
  text: >-
    Open the file that the agent wrote, and see that it has your goal, your rules and the next step.
    If the agent could not write it, copy the reply into a file of your own.
  unless: [notes/read-only, away/saved]
  saves: chat

copy-handover:
  title: Copy the reply
  kind: copy
  text: Paste it into a file of your own, and save that.
  only_if: notes/read-only
  saves: chat

check-plan:
  title: Check your files
  kind: check
  text: >-
    Send no prompt. Open the plan yourself and see that it has your goal, your rules and the next step.
    If anything is missing, start again and answer that some of it is only in the chat.
  only_if: away/saved
  saves: chat

rewind-notes:
  title: Ask what was learned
  role: save
  text: Send this, and wait for the reply.

copy-rewind-notes:
  title: Copy the reply
  kind: copy
  text: The rewind removes it. Paste it into a file outside the project, and save that.
  saves: chat

claude-code-keep-turns:
  title: Keep a way back to these turns
  kind: command
  text: This moves you into a copy of the conversation, so that the rewind leaves the original whole.
  line: /branch
  agents: claude-code
  saves: chat
  facts: [claude-code/branch, claude-code/rewind-in-branch]

fork-keep-turns:
  title: Keep a way back to these turns
  kind: command
  text: This moves you into a copy of the conversation, so that the rewind leaves the original whole.
  line: /fork
  agents: [codex, copilot-cli, opencode]
  saves: chat
  facts: [codex/fork, codex/rewind-in-fork, copilot-cli/fork, copilot-cli/rewind-in-fork, opencode/fork, opencode/rewind]

codex-stay-in-folder:
  title: Stay in this folder
  kind: menu
  text: In a Git project, Codex asks where the copy should run.
  line: Use current Git worktree
  agents: codex
  facts: [codex/fork-dialog]

gemini-cli-keep-turns:
  title: Keep a way back to these turns
  kind: command
  text: If it offers to overwrite a mark that you still need, say No and use another name.
  line: /resume save before-rewind
  agents: gemini-cli
  saves: chat
  facts: [gemini-cli/fork, gemini-cli/rewind-after-save]

opencode-full-session:
  title: Copy all of it
  kind: menu
  text: This moves you into the copy.
  line: Full session
  agents: opencode
  facts: [opencode/fork]

# Saving files. A copy of the folder holds what a commit or a stash can miss: new and ignored files.
# It also works with no commit yet and with no repository, and it touches nothing of another session's.

copy-folder:
  title: Save your files
  kind: shell
  text: &copy-the-folder >-
    Run this in a second terminal, in the project's top folder. It puts a copy of the whole folder beside it.
    If it does not print `Saved`, or you have no such shell, copy the folder yourself before you go on.
  line: cp -a . "$PWD.saved-$(date +%F-%H%M%S)" && echo Saved
  saves: files

copy-before-fork: &copy-before-fork
  title: Save this approach
  kind: shell
  text: *copy-the-folder
  line: cp -a . "$PWD.before-fork-$(date +%F-%H%M%S)" && echo Saved
  saves: files

copy-before-rewind: &copy-before-rewind
  title: Save your files
  kind: shell
  text: *copy-the-folder
  line: cp -a . "$PWD.before-rewind-$(date +%F-%H%M%S)" && echo Saved
  saves: files

copy-to-try:
  <<: *copy-before-fork
  only_if: next/try

copy-to-undo:
  <<: *copy-before-rewind
  only_if: next/undo

# The move

move:
  role: move

undo-edits: &undo-edits
  title: Have the wrong edits undone
  kind: prompt
  text: Add which message began the wrong turn, then send it.
  line: >-
    Undo the edits that you made in the wrong turn and after it, and no others. Change those lines back one by one.
    Do not use git restore, git checkout, git reset, git stash or git clean. Tell me what you could not undo.
    The wrong turn began with:
  irreversible:
    destroys: files
    warning: The agent may take out more than you meant. Only a copy of the folder brings that back.
  only_if: next/undo

# Codex restores no files. Copilot CLI restores none in a fork, and will not rewind the original while a job runs.
# The others' restore would overwrite another session's edits.
undo-edits-first:
  <<: *undo-edits
  agents: [codex, copilot-cli]
  only_if: []
  unless: others
  facts: [codex/rewind-files, copilot-cli/rewind-in-fork, copilot-cli/rewind-with-job]

undo-own-edits:
  <<: *undo-edits
  only_if: others
  facts: [claude-code/rewind-other-sessions, codex/rewind-files, opencode/rewind-files]

claude-code-restore-all:
  title: Take back the turns and their edits
  kind: menu
  text: If only the conversation is offered, take that.
  line: Restore code and conversation
  agents: claude-code
  unless: others
  irreversible:
    destroys: files
    warning: Restoring the code overwrites anyone's later changes to those files.
  facts: [claude-code/rewind-other-sessions, claude-code/rewind-no-code-option, claude-code/rewind-data-loss]

claude-code-restore-turns:
  title: Take back the turns only
  kind: menu
  text: &not-the-code Leave the code alone, since the other session may have edited the same files.
  line: Restore conversation
  agents: claude-code
  only_if: others

gemini-cli-restore-all:
  title: Take back the turns and their edits
  kind: menu
  text: If only the conversation is offered, take that.
  line: Rewind conversation and revert code changes
  agents: gemini-cli
  unless: others
  irreversible:
    destroys: files
    warning: Reverted edits come back only from a copy of the folder.

gemini-cli-restore-turns:
  title: Take back the turns only
  kind: menu
  text: *not-the-code
  line: Rewind conversation
  agents: gemini-cli
  only_if: others

copilot-cli-restore-turns:
  title: Take back the turns only
  kind: menu
  text: A copy has no files to restore.
  line: Conversation only
  agents: copilot-cli
  facts: [copilot-cli/rewind-in-fork]

opencode-restore-all:
  title: Take back the turns and their edits
  kind: menu
  text: Outside a Git project, the edits stay.
  line: Revert
  agents: opencode
  unless: others
  irreversible:
    destroys: files
    warning: Reverting overwrites anyone's later changes to those files.
  facts: [opencode/rewind-files, opencode/rewind-needs-git]

opencode-restore-turns:
  title: Take back the turns only
  kind: menu
  text: *not-the-code
  line: Fork
  agents: opencode
  only_if: others
  facts: [opencode/rewind]

# Afterwards

empty-the-box:
  title: Empty the input box
  kind: check
  text: The message that you picked is back in it. Do not send it yet.

gemini-cli-reload-rules:
  title: Bring the project's rules back
  kind: prompt
  text: Send this.
  line: Read GEMINI.md again if there is one, and follow it. Then wait for my next message.
  agents: gemini-cli
  facts: [gemini-cli/rewind-drops-instructions]

tell-of-others:
  title: Tell it about the other session
  kind: prompt
  text: Send this.
  line: >-
    Another session works in this folder. Do not edit, stage, commit or restore its files. Do not switch branches,
    and never run git stash, git reset, git clean or git add -A. Wait for my next message.
  only_if: others

new-task:
  title: Start the new task
  kind: check
  text: Describe it in your own words. The next step is for the day that you return to the old one.
  only_if: next/new

sum-up-step:
  title: Ask where things stand
  role: resume
  text: Send this once the step is finished.

check-report:
  title: Have the report checked
  role: resume
  text: Send this once the subagent has reported.

read-handover:
  title: Pick the work up again
  role: resume
  text: If you copied the reply, paste it below this.
  unless: [others, notes/read-only, away/saved]

paste-handover:
  title: Pick the work up again
  role: resume
  kind: paste
  text: Paste the handover below this.
  line: "Read this handover. Tell me the goal, my rules, where the work stands and what comes next. Handover:"
  only_if: notes/read-only

read-own-handover:
  title: Pick the work up again
  role: resume
  text: Add the name of your handover file at the end, or paste the reply that you copied.
  line: "Read this handover and no other. Tell me the goal, my rules, where the work stands and what comes next. Handover:"
  only_if: others
  unless: [notes/read-only, away/saved]

read-plan:
  title: Pick the work up again
  role: resume
  text: Add the names of your files at the end.
  line: "Read these files and run git status. Tell me the goal, my rules, where the work stands and what comes next. Files:"
  only_if: away/saved

paste-rewind-notes:
  title: Bring the notes back
  role: resume
  kind: paste
  text: Paste the reply that you copied below this.

other-approach:
  title: Start the other approach
  role: resume
  text: Send this, then describe it in your own words.
  irreversible: &overwrites
    destroys: files
    warning: The other approach overwrites this one's files. Go on only after copying the folder.

describe-other-approach:
  title: Start the other approach
  kind: check
  text: Describe it in your own words.
  only_if: next/try
  irreversible: *overwrites

delegate-search:
  title: Give the search to a subagent
  kind: prompt
  text: Say what you are looking for, and add this to the same message.
  line: Use a subagent for that search. Brief it fully, let it change no files, and bring back only its conclusion and sources.
  only_if: next/search

decide-again:
  title: Decide again
  kind: check
  text: Once the result is checked, you are at a stopping point. Choose your next move from there.

# The way back. Folders are swapped, never overwritten, so going back loses nothing either.

put-back-fork: &put-back-fork
  title: Put the files back
  kind: shell
  text: &swap-the-folders >-
    Quit the agent and its jobs, run this in the project's top folder, then start the agent again.
    The newest copy takes the folder's place. The present folder is set aside with its later commits, not deleted.
  line: >-
    copy=$(ls -d "$PWD".before-fork-* | tail -n 1); test -d "$copy" &&
    mv "$PWD" "$PWD.set-aside-$(date +%F-%H%M%S)" && mv "$copy" "$PWD" && cd "$PWD"
  unless: others

put-back-rewind: &put-back-rewind
  title: Put the files back
  kind: shell
  text: *swap-the-folders
  line: >-
    copy=$(ls -d "$PWD".before-rewind-* | tail -n 1); test -d "$copy" &&
    mv "$PWD" "$PWD.set-aside-$(date +%F-%H%M%S)" && mv "$copy" "$PWD" && cd "$PWD"
  unless: others

put-back-own: &put-back-own
  title: Put your own files back
  kind: check
  text: >-
    The other session is using this folder, so do not swap it. Compare your files with those in the copy,
    and bring back only your own lines. Copy the folder again first if you may want the present ones.
  only_if: others

put-back-after-try:
  <<: *put-back-fork
  only_if: next/try

put-back-after-undo:
  <<: *put-back-rewind
  only_if: next/undo

put-back-own-after-try:
  <<: *put-back-own
  only_if: [others, next/try]

put-back-own-after-undo:
  <<: *put-back-own
  only_if: [others, next/undo]

reopen: &reopen
  title: Open the earlier conversation
  kind: command
  text: Pick it from the list.
  line: /resume
  facts: [claude-code/resume, codex/resume, gemini-cli/resume, copilot-cli/resume, opencode/resume]

reopen-original:
  <<: *reopen
  agents: [claude-code, codex, opencode]

copilot-cli-reopen-original:
  <<: *reopen
  text: The original and its copy have the same name. Press `s` until the list is sorted by `created`, and take the lower of the two.
  agents: copilot-cli

gemini-cli-keep-present:
  title: Mark the present conversation
  kind: command
  text: If it offers to overwrite a mark that you still need, say No and use another name.
  line: /resume save set-aside
  agents: gemini-cli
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
