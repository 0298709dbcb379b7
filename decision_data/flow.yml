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
      Read the meter; do not ask the model. The line between the two is our rule of thumb.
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
      "no": "No"
      saved: Yes, and the plan and decisions are in files
      unsaved: Yes, and some of it is only in the chat
      unsure: Not sure
  notes:
    ask: Can the agent write down what you still need?
    short: Can write notes
    answers:
      writable: Yes, or there is nothing to keep
      read-only: No. It cannot write files, and some findings are only in the chat
      unsure: Not sure

rules:
  unchecked:
    situation: A deploy or migration is unchecked
    when: {state: unchecked}
    action: finish-step
    why: >-
      Check it before any other move. This session knows what went out and how to roll it back,
      and a green pipeline does not show that it works. Then come back and decide again.
  stuck-undo:
    situation: Two corrections failed, and you want to undo
    when: {next: undo, state: stuck}
    action: clear
    why: >-
      The failed attempts would steer the next one. Have their edits undone, then start again
      with a handover that states the rule from the outset.
    facts: [claude-code/clear-after-two-corrections]
  stuck-try:
    situation: Two corrections failed, and another approach is next
    when: {next: try, state: stuck}
    action: clear
    why: >-
      A fork would carry the failed attempts along. Keep this approach in a copy of the folder,
      and make the other one in an empty conversation.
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
    why: >-
      A clear would be best, but your findings are in no file. Copy them out, then compact,
      so that they are in two places.
    facts: [claude-code/clear-after-two-corrections]
  stuck:
    situation: Two corrections failed
    when: {next: same, state: stuck}
    action: clear
    why: >-
      The failed attempts stay in the context and steer the next one. Start again with a handover
      that states the rule from the outset.
    facts: [claude-code/clear-after-two-corrections]
  undo:
    situation: You want to undo a wrong turn
    when: {next: undo}
    action: rewind
    why: Going back takes the dead end out of the conversation. A correction or a summary would keep traces of it.
  try:
    situation: You want to try another approach
    when: {next: try}
    action: fork
    why: The second attempt gets everything that this session has learned. A fork copies only the conversation, so you save the files yourself.
  search:
    situation: A big search is next
    when: {next: search}
    action: delegate
    why: You need the answer, not the reading. Let the files and logs fill another context.
  new-mid-step:
    situation: Unrelated work is next, and a step may be half done
    when: {next: new, state: [mid-step, unsure]}
    action: finish-step
    why: A half-done step is the hardest thing to hand over. Reach a stopping point, then clear.
  new-read-only:
    situation: Unrelated work is next, and there is nowhere to write
    when: {next: new, notes: read-only}
    action: compact
    why: >-
      A clear would leave your findings behind. Copy them out, then compact, so that they are in two places.
  new:
    situation: Unrelated work is next
    when: {next: new}
    action: clear
    why: The old history does nothing for the new task and travels with every request, however small it is.
    facts: [claude-code/clear-between-tasks, claude-code/history-resent]
  heavy-mid-step:
    situation: The session is big, and a step may be half done
    when: {size: heavy, state: [mid-step, unsure]}
    action: finish-step
    why: >-
      A summary made now would blur the details that the step depends on. Reach a stopping point,
      then compact. Save first, in case automatic compaction gets there before you.
    facts: [claude-code/compact-at-a-break]
  heavy-cold-saved:
    situation: The session is big, you were away, and all is in files
    when: {size: heavy, away: saved}
    action: clear
    why: >-
      A summary would read the whole history at full price to reproduce what your files already say.
      So would any other prompt. Start from the files instead. Read the meter first: if the agent
      compacted by itself while you were away, the session is small again and you can keep going.
    facts: [claude-code/compact-cost-cold, claude-code/idle-compaction]
  heavy:
    situation: The session is big
    when: {size: heavy}
    action: compact
    why: >-
      The task goes on and this is a good moment to shorten its history. Do it before a break, while the
      cache is warm. If you have just come back, save first: that request pays for the full read once.
    facts: [claude-code/compact-at-a-break, claude-code/compact-no-level]
  otherwise:
    situation: None of these
    action: continue
    why: >-
      Nothing calls for a move, and this one costs no detail. If you did not know the size, read it
      now. Trust the meter, not the model's word that it is running out of room.

# The sentences of the save prompt. Those that are not `always` there have a tick box.
steps:
  shared-file:
    label: A handover in a folder of its own
    prompt: Put it in HANDOVER.md, keeping any notes on other tasks, or in your reply if you cannot write files.
    always: true
    unless: [others, notes/read-only]
    actions: [finish-step, compact, clear]
  own-file:
    label: A handover in a shared folder
    prompt: Put it in a new file, HANDOVER-<this task>.md, or in your reply if you cannot write files.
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
    prompt: Give the goal, and each rule that I gave you, word for word.
    always: true
    actions: [finish-step, compact, clear, fork, rewind, delegate]
  mistake:
    label: Two corrections failed
    prompt: Name the mistake that kept coming back, and the rule that prevents it.
    always: true
    only_if: state/stuck
    actions: [compact, clear]
  findings:
    label: Findings exist only in the chat
    prompt: List the findings and decisions that are only in this chat, with reasons, and what was ruled out.
    always: true
    actions: [finish-step, compact, clear, rewind, delegate]
  next-step:
    label: No file says what comes next
    prompt: State the next step and how to check it.
    always: true
    actions: [finish-step, compact, clear, rewind]
  jobs:
    label: Jobs are running in the background
    prompt: List each background job with its purpose and how to stop it.
    always: true
    actions: [finish-step, compact, clear, fork, rewind]
  no-secrets:
    label: Secrets stay out of the notes
    prompt: &no-secrets Never write down the value of a key, token or password; say where it is kept.
    always: true
    actions: [finish-step, compact, clear, fork, rewind, delegate]
  others:
    label: Another session changed files here
    prompt: Do not stage, commit or restore any file that this session did not change, and do not switch branches.
    actions: [continue, finish-step, compact, clear, fork, rewind, delegate]
  commit:
    label: Good work is uncommitted
    prompt: Commit this session's good work and nothing else, naming each file to git commit.
    unless: notes/read-only
    actions: [compact, clear, fork, rewind]
  secret:
    label: A secret could end up in the notes
    prompt: *no-secrets
    actions: [continue]
