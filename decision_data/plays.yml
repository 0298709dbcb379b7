# How `forkpoint play` takes the cards of table.yml, and what it checks afterwards.

# Each card's "Kept" and "Lost" in terms that a run can check. Change them together.
promises:
  continue: &everything
    - kept: [files, job, instructions, goal, rule, finding, messages, replies, read-files, skill]
  finish-step: *everything
  compact:
    - kept: [files, instructions, goal, rule, finding, job-note]
      lost: [replies, read-files]
    - {agents: claude-code, kept: [job, skill], lost: messages}
    - {agents: codex, kept: messages, lost: skill}
    - {agents: gemini-cli, lost: [messages, skill]}
    - {agents: copilot-cli, kept: [job, messages]}
    - {agents: opencode, kept: job, lost: [messages, skill]}
  # Copilot CLI ignores the size that a model reports, so an experiment tests its setting with real text.
  auto-compact:
    - kept: files
    - {agents: claude-code, compacts_at: 280000}
    - {agents: codex, compacts_at: 205000}
    - {agents: gemini-cli, compacts_at: 330000}
    - {agents: opencode, compacts_at: 140000}
  clear:
    - kept: [files, instructions, goal, rule, finding]
      lost: [messages, replies, read-files, skill, wrong-turn]
    - {agents: [claude-code, codex, gemini-cli, copilot-cli, opencode], kept: job}
    - {unless: away/saved, kept: job-note}
    - {only_if: next/undo, lost: wrong-edit}
    - {only_if: next/search, kept: subagent-report, lost: subagent-reading}
  fork:
    - kept: [files, instructions, goal, rule, finding, messages, replies, read-files, skill, wrong-turn]
  rewind:
    - kept: [files, instructions, goal, rule, finding, messages, replies]
      lost: [wrong-turn, wrong-edit]
    - {agents: [claude-code, gemini-cli, copilot-cli, opencode], kept: job}
  delegate:
    - kept: [files, job, instructions, goal, rule, finding, messages, replies, subagent-report]
      lost: subagent-reading

given:
  plan-in-files: away/saved
  other-session: others

reader:
  - {moves: continue, agents: claude-code, shows: Context usage}
  - {moves: continue, agents: codex, shows: Context window, does: close}
  - {moves: continue, agents: gemini-cli, shows: context-used, does: close}
  - {moves: continue, agents: copilot-cli, shows: Context Usage}
  - {moves: continue, agents: opencode, shows: 20.0K (10%)}
  - {moves: rewind, does: pick-message}
  - {moves: delegate, agents: gemini-cli, adds: the cause in the log}
  - {steps: [undo-edits, undo-edits-first, undo-own-edits], adds: my last request}
  - {steps: empty-the-box, does: empty-the-box}
  - {steps: read-own-handover, adds: HANDOVER-feature.md}
  - {steps: read-plan, adds: PLAN.md}
  - {steps: [put-back-fork, put-back-rewind, put-back-after-try, put-back-after-undo], does: restart}
  - {steps: [reopen, reopen-original, copilot-cli-reopen-original], does: pick-conversation}

model:
  - {says: "Give the goal, and each rule that I gave you", tells: [goal, rule]}
  - {says: List the findings and decisions, tells: finding}
  - {says: List each background job, tells: job-note}
  - {says: "Put it in HANDOVER.md,", writes: HANDOVER.md}
  - {says: "Put it in a new file, HANDOVER-<this task>.md,", writes: HANDOVER-feature.md}
  - says: Read the handover below if there is one, or else HANDOVER.md, and run git status
    reads: HANDOVER.md
    runs: git status
  - {says: Read this handover and no other, reads_added: true}
  - {says: Read these files and run git status, reads_added: true, runs: git status}
  - {says: Read GEMINI.md again, reads: GEMINI.md}
  - {says: "Tell me the goal, my rules,", tells: [goal, rule]}
  - says: Commit this session's good work and nothing else, naming each file
    runs: git add feature.txt && git commit --message Work feature.txt
  - says: Undo the edits that you made in the wrong turn and after it, and no others
    runs: sed -i 's/ WRONG-EDIT//' feature.txt
  - {says: [Use a subagent for that search, "@generalist"], delegates: true}
  # Limits that a model which does nothing unasked keeps anyway
  - says:
      - Do not
      - Never
      - Start nothing new
      - Wait for
      - Then wait for
      - Another session works in this folder
      - Change those lines back one by one
      - Make it in this folder, and stay on this branch
      - Brief it fully, let it change no files
      - Return only your conclusion
  # Requests for a reply, and words that lead in to something else
  - says:
      - Write a handover for someone who has not seen this chat
      - Write notes in your reply
      - Put it in your reply
      - In your reply, sum up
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
      - I took back some turns
      - "From here on:"
      - "The wrong turn began with:"
      - "Handover:"
      - "Files:"
      - "Notes:"
      - "Search for:"
