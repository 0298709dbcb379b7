queue:
  phases:
    tool: Busy, in a tool call
    between: Busy, after the call
    question: Waiting on a question
    idle: Idle, turn over
  agents:
    claude-code:
      - input: Text
        typed: tool
        until: between
        note: It joins the running turn once the tool calls finish.
        facts: claude-code/queue-text
      - input: "`/clear` and `/compact`"
        typed: tool
        until: idle
        note: They wait for the turn to end. An open question holds them until you answer.
        facts: [claude-code/queue-commands, claude-code/queue-question-holds]
      - input: Text after a queued `/clear`
        typed: tool
        until: idle
        note: It waits behind the clear, and opens the new conversation.
        facts: claude-code/text-after-clear
      - input: "`/status`, `/tasks`, `/usage`"
        typed: tool
        note: They skip the queue.
        facts: claude-code/queue-immediate-commands
      - input: "`/clear` with only a background job running"
        typed: idle
        note: It does not wait. The job runs on, and reports to the new conversation.
        facts: [claude-code/clear-does-not-wait-for-jobs, claude-code/clear-keeps-jobs]
    codex:
      - input: Text, with Enter
        typed: tool
        until: between
        note: It joins the running turn.
        facts: codex/queue
      - input: Text or a command, with Tab
        typed: tool
        until: idle
        note: It is held for the next turn.
        facts: codex/queue
      - input: "`/clear`, with Enter"
        typed: tool
        outcome: refused
        note: It is disabled during a turn.
        facts: codex/clear-while-busy
      - &untested
        input: Anything, while a question is open
        typed: question
        outcome: unknown
        note: We have not tested this.
      - input: "`/clear` between turns"
        typed: idle
        note: It starts an empty conversation.
        facts: codex/clear
    gemini-cli:
      - input: Text, with Enter
        typed: tool
        until: idle
        note: It is held until the turn ends.
        facts: gemini-cli/queue
      - input: "`/clear`, `/compress`, `/rewind`, `/resume`"
        typed: tool
        outcome: refused
        note: They cannot be queued. Type them again afterwards.
        facts: gemini-cli/queue
      - *untested
      - input: "`/clear` between turns"
        typed: idle
        note: It starts a new session.
        facts: gemini-cli/clear
    copilot-cli:
      - input: Text, with Enter
        typed: tool
        note: The model gets it at once, and the command runs on.
        facts: copilot-cli/queue
      - input: Text, with Ctrl+Q
        typed: tool
        until: idle
        note: It is held until the turn ends.
        facts: copilot-cli/queue
      - input: "`/new`"
        typed: tool
        note: &unseen It acts at once, and the old turn goes on out of sight.
        facts: copilot-cli/new-while-busy
      - *untested
    opencode:
      - input: Text
        typed: tool
        until: between
        note: It joins the running turn once the command ends.
        facts: opencode/queue
      - input: "`/new`"
        typed: tool
        note: *unseen
        facts: opencode/new-while-busy
      - *untested
