# How `forkpoint play` takes the cards of table.yml, and what it checks afterwards.

# What a run checks beyond the promises that a card shows
promises:
  compact:
    - {unless: [away/filed, next/new], kept: job-note}
  # Copilot CLI ignores the size that a model reports, so an experiment tests its setting with real text.
  auto-compact:
    - kept: files
    - {agents: claude-code, compacts_at: 280000}
    - {agents: codex, compacts_at: 205000}
    - {agents: gemini-cli, compacts_at: 330000}
    - {agents: opencode, compacts_at: 140000}
  clear:
    - lost: wrong-turn
    - {only_if: next/new, lost: [goal, rule, finding]}
    - {unless: notes/nothing, kept: handover}
    - {unless: [away/saved, next/new], kept: job-note}
    - {only_if: next/search, kept: subagent-report, lost: subagent-reading}

given:
  plan-in-files: [away/saved, away/filed]
  other-session: others
  no-job: [notes/nothing, keep/nothing]

reader:
  - {moves: continue, agents: claude-code, shows: Context usage}
  - {moves: continue, agents: codex, shows: Context window, does: close}
  - {moves: continue, agents: gemini-cli, shows: context-used, does: close}
  - {moves: continue, agents: copilot-cli, shows: Context Usage}
  - {moves: continue, agents: opencode, shows: 20.0K (10%)}
  - {moves: rewind, does: pick-message}
  - {moves: delegate, agents: gemini-cli, adds: the cause in the log}
  - steps: [snapshot, snapshot-to-try, snapshot-to-undo, snapshot-to-keep, snapshot-in-codex, snapshot-if-shared]
    does: snapshot
  - {steps: [restore, restore-after-try, restore-after-undo, restore-kept, restore-in-codex], does: snapshot}
  - {steps: [restore-own, restore-own-after-try, restore-own-after-undo], does: snapshot, fills: {FILES: feature.txt}}
  - {steps: [handover-in-reply, rewind-notes, undo-and-notes, undo-own-and-notes], does: copy-reply}
  - steps: [paste-rewind-notes, paste-notes-if-shared, gemini-cli-paste-notes, gemini-cli-paste-notes-if-shared]
    does: empty-the-box
  - {steps: [rewrite-message, rewrite-message-if-shared], agents: gemini-cli, does: empty-the-box, says: Read GEMINI.md again.}
  - {steps: [rewrite-message, rewrite-message-if-shared], does: empty-the-box}
  - {steps: copilot-cli-restore-all, does: confirm}
  - {steps: read-own-handover, adds: HANDOVER-feature.md}
  - {steps: read-plan, adds: PLAN.md}
  - {steps: [reopen, reopen-original], does: pick-conversation}

model:
  - {says: "Give the goal, and my rules", tells: [goal, rule]}
  - {says: "List findings, decisions", tells: finding}
  - {says: List background jobs, tells: job-note}
  - {says: "Add it to the top of HANDOVER.md,", writes: HANDOVER.md}
  - {says: "Put it in a new file, HANDOVER-<this task>.md,", writes: HANDOVER-feature.md}
  - {says: "Read HANDOVER.md, or the handover below, and run git status", reads: HANDOVER.md, runs: git status}
  - {says: Read this handover and no other, reads_added: true}
  - {says: Read these files and run git status, reads_added: true, runs: git status}
  - {says: Read GEMINI.md again, reads: GEMINI.md}
  - {says: "Tell me the goal, my rules", tells: [goal, rule]}
  - says: Commit only this session's good work, naming each file
    runs: git add feature.txt && git commit --message Work feature.txt
  - says: Undo only your own edits from that turn on
    runs: sed -i 's/ WRONG-EDIT//' feature.txt
  - {says: [Use a subagent for that search, "@generalist"], delegates: true}
  # Limits that a model which does nothing unasked keeps anyway
  - says:
      - Do not
      - Say where secrets are, never their values
      - Start nothing new
      - Wait for
      - Another session works in this folder
      - Edit them back, without git
      - Brief it fully, let it change no files
      - Return only your conclusion
  # Requests for a reply, and words that lead in to something else
  - says:
      - Write a handover for a newcomer
      - Then write a handover for a newcomer
      - Reply with notes
      - Then reply with notes
      - Put it in your reply
      - Draft a brief
      - Sum up what is done
      - Name the
      - State the next step
      - Tell me
      - If a step is half done, finish only that step
      - Check the real result of your latest work
      - Check the subagent's main claim
      - Read this handover.
      - I am about to
      - Here are your notes
      - "From here on:"
      - "Handover:"
      - "Files:"
      - "Search for:"
