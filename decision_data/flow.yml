questions:
  next:
    ask: What do you want to do next?
    short: Next
    answers:
      same: Carry on with this task, or one that builds on it
      new: Start something unrelated
      try: Try another approach and keep this one
      undo: Undo a wrong turn
      search: Run a big search or read long logs
  state:
    ask: Where does the work stand?
    short: The work
    help: Pick the first one that is true.
    answers:
      unchecked: A deploy or migration has not been checked yet
      stuck: I corrected the same mistake twice and it came back
      mid-step: Halfway through a step
      pause: At a stopping point
      unsure: Not sure
  size:
    ask: How big is the session?
    short: Size
    help: >-
      Read the meter; do not ask the model. Full is where the agent compacts by itself. The line between the two is our rule of thumb.
      We found no vendor that gives one.
    facts: [claude-code/context-size, codex/context-size, gemini-cli/context-size, copilot-cli/context-size, opencode/context-size]
    answers:
      heavy: Over 250K tokens, or over 60% full
      light: Smaller than that
      unsure: Not sure
  away:
    ask: Have you been away for over an hour?
    short: Away over an hour
    help: >-
      Once the cache has expired, the next request pays for the whole history.
      If yours lasts less than an hour, go by that time instead.
    facts: [claude-code/cache-lifetime, codex/cache-lifetime, gemini-cli/cache]
    answers:
      filed: No, and my rules, plan and decisions are in files
      "no": No, and some of it is only in the chat
      saved: Yes, and the plan and decisions are in files
      unsaved: Yes, and some of it is only in the chat
      unsure: Not sure
  notes:
    ask: Is there anything to save first?
    short: To save
    help: Count findings, rules and next steps that are only in the chat, and jobs that are still running.
    answers:
      nothing: No, the chat can go
      writable: "Yes"
      read-only: Yes, and the agent cannot write files
      unsure: Not sure
  keep:
    ask: Is there anything to keep, from the wrong turn on?
    short: To keep
    help: Count findings, rules that you gave, running jobs, and good edits by the agent, by you or by another session.
    answers:
      nothing: No, every turn and edit since then can go
      something: "Yes"
      unsure: Not sure

# What the reader says they can do without. A card may destroy nothing else unless it has saved it.
can_lose:
  away/filed: chat
  notes/nothing: chat
  keep/nothing: [chat, later-edits]

rules:
  unchecked:
    situation: A deploy or migration is unchecked
    when: {state: unchecked}
    action: finish-step
    why: Check it first, while this session knows what went out. A green pipeline does not show that it works.
  stuck-undo:
    situation: Two corrections failed, and you want to undo
    when: {next: undo, state: stuck}
    action: clear
    why: The failed attempts would steer the next one. Undo them, and start again with the rule stated.
    facts: [claude-code/clear-after-two-corrections]
  stuck-try:
    situation: Two corrections failed, and another approach is next
    when: {next: try, state: stuck}
    action: clear
    why: A fork would carry the failed attempts along. Save this approach, and start the other afresh.
    facts: [claude-code/clear-after-two-corrections]
  stuck-search:
    situation: Two corrections failed, and a big search is next
    when: {next: search, state: stuck}
    action: clear
    why: The failed attempts would steer the search too. Start again, then give it to a subagent.
    facts: [claude-code/clear-after-two-corrections]
  stuck-read-only:
    situation: Two corrections failed, and there is nowhere to write
    when: {next: same, state: stuck, notes: read-only}
    action: compact
    why: Your findings are in no file, so copy them out and compact. They are then in two places.
    facts: [claude-code/clear-after-two-corrections]
  stuck:
    situation: Two corrections failed
    when: {next: same, state: stuck}
    action: clear
    why: The failed attempts would steer the next one. Start again, with the rule stated from the outset.
    facts: [claude-code/clear-after-two-corrections]
  undo-everyday:
    situation: You want to undo a wrong turn, and keep nothing of it
    when: {next: undo, state: [mid-step, pause], keep: nothing}
    action: rewind
    why: Take the dead end out of the chat.
  undo:
    situation: You want to undo a wrong turn
    when: {next: undo}
    action: rewind
    why: Going back takes the dead end out of the chat. A correction would keep traces of it.
  try:
    situation: You want to try another approach
    when: {next: try}
    action: fork
    why: A fork copies the chat, but not the files.
  search:
    situation: A big search is next
    when: {next: search}
    action: delegate
    why: You need the answer, not the reading. Let that fill another context.
  new-mid-step:
    situation: Unrelated work is next, and a step may be half done
    when: {next: new, state: [mid-step, unsure]}
    action: finish-step
    why: A half-done step is the hardest thing to hand over. Reach a stopping point, then clear.
  new-read-only:
    situation: Unrelated work is next, and there is nowhere to write
    when: {next: new, notes: read-only}
    action: compact
    why: Your findings are in no file, so copy them out and compact. They are then in two places.
  new-everyday:
    situation: Unrelated work is next, and there is nothing to save
    when: {next: new, notes: nothing}
    action: clear
    why: &old-history The old history does nothing for the new task, and travels with every request.
    facts: [claude-code/clear-between-tasks, claude-code/history-resent]
  new:
    situation: Unrelated work is next
    when: {next: new}
    action: clear
    why: *old-history
    facts: [claude-code/clear-between-tasks, claude-code/history-resent]
  heavy-mid-step:
    situation: The session is big, and a step may be half done
    when: {size: heavy, state: [mid-step, unsure]}
    action: finish-step
    why: A summary made now would blur what the step depends on. Save, reach a stopping point, then compact.
    facts: [claude-code/compact-at-a-break]
  heavy-cold-saved:
    situation: The session is big, you were away, and all is in files
    when: {size: heavy, away: saved}
    action: clear
    why: >-
      Any prompt would now read the whole history at full price, so start from your files. Read the meter first:
      if the agent compacted while you were away, just keep going.
    facts: [claude-code/compact-cost-cold, claude-code/idle-compaction]
  heavy-everyday:
    situation: The session is big, and all is in files
    when: {size: heavy, away: filed}
    action: compact
    why: &good-moment The task goes on, and this is a good moment to shorten its history.
    facts: [claude-code/compact-at-a-break, claude-code/compact-no-level]
  heavy:
    situation: The session is big
    when: {size: heavy}
    action: compact
    why: *good-moment
    facts: [claude-code/compact-at-a-break, claude-code/compact-no-level]
  otherwise:
    situation: None of these
    action: continue
    why: Nothing calls for a move. Trust the meter, not the model's word that it is running out of room.

# The sentences of the save prompt. Those that are not `always` there have a tick box.
steps:
  shared-file:
    label: A handover in a folder of its own
    prompt: Add it to the top of HANDOVER.md, or reply with it if you cannot.
    always: true
    unless: [others, notes/read-only]
    actions: [finish-step, compact, clear]
  own-file:
    label: A handover in a shared folder
    prompt: Put it in a new file, HANDOVER-<this task>.md, or reply with it if you cannot.
    always: true
    only_if: others
    unless: notes/read-only
    actions: [finish-step, compact, clear]
  in-reply:
    label: No file can be written
    prompt: Put it in your reply.
    always: true
    only_if: notes/read-only
    actions: [compact]
  goal:
    label: The goal and your rules
    prompt: Give the goal, and my rules verbatim.
    always: true
    actions: [finish-step, compact, clear, rewind, delegate]
  mistake:
    label: Two corrections failed
    prompt: Name the mistake that kept coming back, and the rule that prevents it.
    always: true
    only_if: state/stuck
    actions: [compact, clear]
  findings:
    label: Findings exist only in the chat
    prompt: List findings, decisions with reasons, and what was ruled out.
    always: true
    actions: [finish-step, compact, clear, rewind, delegate]
  next-step:
    label: No file says what comes next
    prompt: State the next step and its check.
    always: true
    actions: [finish-step, compact, clear, rewind]
  jobs:
    label: Jobs are running in the background
    prompt: List background jobs and how to stop them.
    always: true
    actions: [finish-step, compact, clear, rewind]
  no-secrets:
    label: Secrets stay out of the notes
    prompt: &no-secrets Say where secrets are, never their values.
    always: true
    actions: [finish-step, compact, clear, rewind, delegate]
  others:
    label: Another session edits here
    prompt: Do not stage, commit or restore others' files, or switch branches.
    actions: [continue, finish-step, compact, clear, fork, rewind, delegate]
  commit:
    label: Good work is uncommitted
    prompt: Commit only this session's good work, naming each file.
    unless: notes/read-only
    actions: [compact, clear, fork, rewind]
  secret:
    label: A secret could end up in the notes
    prompt: *no-secrets
    actions: [continue]
