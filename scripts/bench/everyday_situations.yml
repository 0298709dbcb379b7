# Everyday situations for situations.py, each beside one that differs only in having something to lose.
# They are model-labelled, and were written together with the rules.

situations:
  - id: typo-in-the-request
    text: I asked for a rename with the wrong name. One turn, no findings, and nothing has happened since.
    facts: &undo
      tool: claude-code
      context_tokens: 40000
      window_tokens: 1000000
      cache: warm
      task_state: at-break
      next: same-task
      intent: undo
      unverified: none
      corrections: 0
      findings_only_in_chat: false
      next_step_unrecorded: false
      others_changes: false
      background_jobs: false
      read_only: false
    action: rewind
    also_ok: []
    rule: undo-everyday
    most_steps: 2
  - id: wrong-library-in-codex
    text: Codex began on the wrong library halfway through a step. None of that turn is of use.
    facts: {<<: *undo, tool: codex, task_state: mid-step}
    action: rewind
    also_ok: []
    rule: undo-everyday
    most_steps: 3
  - id: dead-end-with-a-finding
    text: The fix was wrong, but on the way the agent found the cause, and that is in no file.
    facts: {<<: *undo, tool: gemini-cli, findings_only_in_chat: true}
    action: rewind
    also_ok: []
    rule: undo
    most_steps: 5
  - id: wrong-turn-in-a-shared-folder
    text: One turn went wrong, and a second session has been editing the same folder meanwhile.
    facts: {<<: *undo, tool: opencode, others_changes: true}
    action: rewind
    also_ok: []
    rule: undo
    most_steps: 5
  - id: ticket-closed
    text: The ticket is merged and closed. The next one is in another part of the code.
    facts: &done {<<: *undo, tool: copilot-cli, intent: none, task_state: done, next: unrelated-task}
    action: clear
    also_ok: []
    rule: new-everyday
    most_steps: 1
  - id: ticket-closed-with-a-job-running
    text: The same, but a long export that this session started is still running.
    facts: {<<: *done, background_jobs: true}
    action: clear
    also_ok: []
    rule: new
    most_steps: 2
  - id: phase-two-of-a-written-plan
    text: Phase one of PLAN.md is done and ticked off there. The session holds 480K tokens, and phase two is next.
    facts: &big {<<: *undo, intent: none, context_tokens: 480000}
    action: compact
    also_ok: [clear]
    rule: heavy-everyday
    most_steps: 1
  - id: phase-two-with-a-decision-in-the-chat
    text: The same, but we changed the design in the chat, and the plan does not say so.
    facts: {<<: *big, findings_only_in_chat: true}
    action: compact
    also_ok: []
    rule: heavy
    most_steps: 3
  - id: second-design
    text: The first design works and is committed. I want to see a second one before I choose.
    facts: {<<: *undo, intent: try-alternative}
    action: fork
    also_ok: []
    rule: try
    most_steps: 3
