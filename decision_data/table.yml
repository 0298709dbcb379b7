continue:
  name: Keep going
  summary: Stay in this conversation as it is.
  situation: Carry on, with room left
  loses_in_brief: Nothing, until it compacts by itself
  guide: guides/context-size.md
  save: "From here on:"
  undo: There is nothing to undo.
  promises: &everything
    - {lost: nothing, limit: until it compacts by itself}
    - kept: [files, job, messages, replies]
  agents:
    claude-code:
      how: Type this to see how much room is left, then send your next prompt.
      line: /context
      cost: Every request carries the whole history, at the cached rate while the cache is warm.
      trap: On most 1M models, automatic compaction starts near {claude-code/auto-compact-point} tokens, even in the middle of a step.
      facts:
        - claude-code/context-size
        - claude-code/history-resent
        - claude-code/auto-compact-point
        - claude-code/compact-at-a-break
    codex:
      how: Type this to see how much room is left. Close the panel with Esc, then send your next prompt.
      line: /status
      cost: The history grows with each turn. On recent models, an API cache lasts {codex/cache-lifetime} by default.
      trap: Automatic compaction starts at {codex/auto-compact-point} of the window.
      facts: [codex/context-size, codex/cache-lifetime, codex/auto-compact-point]
    gemini-cli:
      how: Turn on the context item in this menu to see how much room is left. Close the menu with Esc, then send your next prompt.
      line: /footer
      cost: The history grows with each turn. With Google sign-in, none of it is cached.
      trap: Automatic compression starts at {gemini-cli/auto-compact-point} of the window.
      facts: [gemini-cli/context-size, gemini-cli/cache, gemini-cli/auto-compact-point]
    copilot-cli:
      how: Type this to see how much room is left, then send your next prompt.
      line: /context
      cost: Every request carries the whole history. We do not know how long its cache lasts.
      trap: Automatic compaction starts at about {copilot-cli/auto-compact-point} of the window.
      facts: [copilot-cli/context-size, copilot-cli/history-resent, copilot-cli/auto-compact-point]
    opencode:
      how: Read the size and its share of the window below the input box, then send your next prompt.
      kind: check
      in_brief: Look below the input
      cost: Every request carries the whole history. Your provider decides what is cached.
      trap: Automatic compaction starts at 85% of what the model can take, and later in OpenCode 1.
      facts: [opencode/context-size, opencode/history-resent, opencode/auto-compact-point]

finish-step:
  name: Finish the step
  summary: Complete and check the current step before any other move.
  situation: Reach a stopping point
  loses_in_brief: Nothing, until it compacts by itself
  guide: guides/save-first.md
  procedure: [handover, move, sum-up-step]
  kind: prompt
  save: &handover Write a handover for a newcomer.
  resume: Sum up what is done and checked, and what comes next.
  undo: There is nothing to undo.
  promises: *everything
  agents:
    claude-code:
      in_brief: Ask for proof
      line: &finish >-
        If a step is half done, finish only that step. Check the real result of your latest work,
        and show me the evidence. Start nothing new, and do not repeat a deploy or a migration.
      cost: A few more requests at the present size.
      trap: A `/clear` typed meanwhile is queued, and runs as soon as the turn ends, checked or not.
      facts: [claude-code/queue-commands, claude-code/auto-compact-point]
    codex:
      line: *finish
      in_brief: Ask for proof
      cost: A few more requests at the present size.
      trap: Text sent with Enter joins the running turn. Use Tab to hold it until the step is done.
      facts: [codex/queue, codex/auto-compact-point]
    gemini-cli:
      line: *finish
      in_brief: Ask for proof
      cost: A few more requests at the present size.
      trap: Most slash commands are refused until the turn ends.
      facts: [gemini-cli/queue, gemini-cli/auto-compact-point]
    copilot-cli:
      line: *finish
      in_brief: Ask for proof
      cost: A few more requests at the present size.
      trap: Text sent with Enter joins the running turn. Use Ctrl+Q to hold it until the step is done.
      facts: [copilot-cli/queue, copilot-cli/auto-compact-point]
    opencode:
      line: *finish
      in_brief: Ask for proof
      cost: A few more requests at the present size.
      trap: Text sent with Enter joins the running turn. In OpenCode 2, Ctrl+X and then Enter holds it.
      facts: [opencode/queue, opencode/auto-compact-point]

compact:
  name: Compact
  summary: Replace the history with a summary.
  situation: Carry on in a big session
  loses_in_brief: What the summary omits. Save first.
  guide: guides/compact.md
  procedure: [handover, handover-in-reply, move, tell-of-others, read-handover, read-own-handover, paste-handover]
  save: *handover
  resume: &read-handover Read HANDOVER.md, or the handover below, and run git status. Tell me the goal, my rules and the next step.
  irreversible: &compaction
    command: /compact
    destroys: chat
    warning: A summary can leave anything out.
  promises:
    - {agents: claude-code, lost: [messages, replies, read-files], limit: &summary all but what the summary keeps}
    - {agents: codex, lost: [replies, read-files, skill], limit: *summary}
    - {agents: copilot-cli, lost: [replies, read-files], limit: *summary}
    - {agents: gemini-cli, lost: [messages, replies, read-files, skill], limit: all but the newest turns and what the summary keeps}
    - {agents: opencode, lost: [messages, replies, read-files, skill], limit: *summary}
    - kept: [files, instructions, job]
    - {agents: claude-code, kept: skill, limit: the start of each}
    - {agents: copilot-cli, kept: skill, limit: only the one used last}
    - {agents: [codex, copilot-cli], kept: messages, limit: in our short test}
    - {unless: [away/filed, next/new], kept: notes}
  agents:
    claude-code:
      how: Add whatever else it must keep.
      line: /compact keep the goal, my rules, the findings, the decisions with their reasons, and the next step
      in_brief: "`/compact` and a focus"
      undo: Until you quit, `/rewind` to your last message before it and choose `Restore conversation`, which drops that turn and every one since. Otherwise what you saved is what you fall back on.
      cost: One request over the whole history. That is cheap while the cache is warm, and full price after, so compact before a break.
      trap: A limit that you set in chat, such as no pushing, can vanish. Make it a permission rule.
      facts:
        - claude-code/compact-focus
        - claude-code/compact-loses-chat-rules
        - claude-code/compact-reloads-instructions
        - claude-code/compact-rereads-files
        - claude-code/compact-skills
        - claude-code/compact-keeps-jobs
        - claude-code/compact-cost-warm
        - claude-code/compact-cost-cold
        - claude-code/rewind-after-compact
        - claude-code/chat-limits-need-rules
    codex:
      how: Type it alone. Codex takes no focus.
      line: /compact
      undo: Press Esc twice and go back to your last message before it, which drops that turn and every one since.
      cost: The model has to read the history to write the summary.
      trap: With words after it, the line is sent as an ordinary message and nothing is compacted.
      facts:
        - codex/compact
        - codex/compact-focus
        - codex/compact-keeps
        - codex/compact-drops-files
        - codex/compact-skills
        - codex/undo-compaction
    gemini-cli:
      how: Type it alone. Gemini CLI takes no focus.
      line: /compress
      undo: Only to a mark made first with `/resume save`, which drops the turns since.
      irreversible: {<<: *compaction, command: /compress}
      cost: Two requests over the older history.
      trap: Words after the command are dropped without a warning.
      facts:
        - gemini-cli/compact
        - gemini-cli/compact-focus
        - gemini-cli/compact-keeps
        - gemini-cli/compact-instruction-files
        - gemini-cli/compact-cost
        - gemini-cli/compact-nested-instructions
        - gemini-cli/compact-skills
        - gemini-cli/rewind-past-compaction
        - gemini-cli/undo-compaction
    copilot-cli:
      how: Add whatever else it must keep.
      line: /compact keep the goal, my rules, the findings, the decisions with their reasons, and the next step
      in_brief: "`/compact` and a focus"
      undo: "`/rewind` to your last message before it and choose `Conversation only`, which drops that turn and every one since."
      cost: The model has to read the history to write the summary.
      trap: What the agent found or decided is kept only if the summary has it.
      facts:
        - copilot-cli/compact
        - copilot-cli/compact-focus
        - copilot-cli/compact-keeps
        - copilot-cli/compact-drops-files
        - copilot-cli/compact-keeps-jobs
        - copilot-cli/compact-skills
        - copilot-cli/undo-compaction
    opencode:
      how: Type it alone. OpenCode takes no focus.
      line: /compact
      undo: In `/timeline`, pick your last message before it and choose `Fork`. The copy has the turns before that one.
      cost: The model has to read the history to write the summary.
      trap: With words after it, the line is sent as an ordinary message and nothing is compacted.
      facts:
        - opencode/compact
        - opencode/compact-focus
        - opencode/compact-instructions
        - opencode/compact-skills
        - opencode/undo-compaction
        - opencode/background-jobs

auto-compact:
  name: Set automatic compaction
  summary: Choose the size at which the agent compacts without asking.
  situation: Have it compact sooner
  loses_in_brief: What each summary omits
  guide: guides/auto-compact.md
  agents:
    claude-code:
      how: The default window is {claude-code/auto-compact-window} tokens on most 1M models. This sets a smaller one for the current model.
      line: /autocompact 300k
      in_brief: "`/autocompact`"
      cost: The same as compacting, at a moment that you did not choose.
      trap: It starts about {claude-code/auto-compact-buffer} tokens below the window. `CLAUDE_CODE_AUTO_COMPACT_WINDOW` overrides the command.
      facts:
        - claude-code/autocompact-command
        - claude-code/auto-compact-window
        - claude-code/auto-compact-buffer
        - claude-code/auto-compact-env
    codex:
      how: The default is {codex/auto-compact-point} of the window. To start sooner, put this at the top of `~/.codex/config.toml`.
      kind: setting
      line: model_auto_compact_token_limit = 200000
      in_brief: Edit `config.toml`
      cost: The same as compacting, at a moment that you did not choose.
      trap: A limit above {codex/auto-compact-cap} of the window has no effect.
      facts: [codex/auto-compact-setting, codex/auto-compact-point, codex/auto-compact-cap]
    gemini-cli:
      how: The default is {gemini-cli/auto-compact-point} of the window. To start sooner, merge this into `settings.json`.
      kind: setting
      line: '{"model": {"compressionThreshold": 0.3}}'
      in_brief: Edit `settings.json`
      cost: The same as compacting, at a moment that you did not choose.
      trap: A change needs a restart.
      facts: [gemini-cli/auto-compact-setting, gemini-cli/auto-compact-point]
    copilot-cli:
      how: The default is about {copilot-cli/auto-compact-point} of the window. To start sooner, run this in your shell before you start Copilot CLI.
      kind: setting
      line: export COPILOT_BACKGROUND_COMPACTION_THRESHOLD=0.6
      in_brief: Set a variable
      cost: The same as compacting, at a moment that you did not choose.
      trap: Its help does not list this variable, so a release may drop it.
      facts: [copilot-cli/auto-compact-setting, copilot-cli/auto-compact-point]
    opencode:
      how: This is the number of tokens to keep free. To start sooner, merge it into `opencode.json` and restart.
      kind: setting
      line: '{"compaction": {"reserved": 60000}}'
      in_brief: Edit `opencode.json`
      cost: The same as compacting, at a moment that you did not choose.
      trap: OpenCode 2 keeps 15% of the window free by default, so give more than that. OpenCode 1 ignores it if the model has no input limit.
      facts: [opencode/auto-compact-setting, opencode/auto-compact-point]

clear:
  name: Clear
  summary: Start an empty conversation.
  situation: Start something unrelated
  loses_in_brief: The chat, until you resume it
  guide: guides/clear.md
  procedure:
    - snapshot-to-try
    - snapshot-to-undo
    - undo-and-handover
    - handover
    - check-plan
    - move
    - tell-of-others
    - read-handover
    - read-own-handover
    - read-plan
    - other-approach-after-clear
    - other-approach-after-clear-if-shared
    - delegate-search
  way_back: [reopen, restore-after-try, restore-after-undo, restore-own-after-try, restore-own-after-undo]
  save: *handover
  resume: *read-handover
  promises:
    - {lost: [messages, replies, read-files, skill], limit: until you resume the old chat}
    - {only_if: next/undo, lost: wrong-edit}
    - kept: [files, instructions]
    - {unless: notes/nothing, kept: job}
    - {unless: next/new, kept: notes}
  agents:
    claude-code:
      line: /clear
      undo: Pick the old conversation in `/resume`.
      cost: Nothing in itself. The new conversation pays for what it has to read again.
      trap: Background jobs keep running, and report to a conversation that knows nothing of them.
      facts:
        - claude-code/clear
        - claude-code/clear-cost
        - claude-code/clear-reloads-instructions
        - claude-code/clear-keeps-jobs
        - claude-code/clear-keeps-old-conversation
    codex:
      line: /clear
      undo: Pick the old conversation in `/resume`.
      cost: The new conversation pays for what it has to read again.
      trap: During a turn, Enter is refused and Tab queues it. Text after it becomes a name, not a prompt.
      facts:
        - codex/clear
        - codex/clear-while-busy
        - codex/clear-name
        - codex/clear-keeps-instructions
        - codex/clear-keeps-jobs
        - codex/resume
    gemini-cli:
      line: /clear
      undo: Pick the old session in `/resume`, within {gemini-cli/retention}.
      cost: The new conversation pays for what it has to read again.
      trap: It is refused during a turn. Ctrl+L looks similar but only tidies the screen.
      facts:
        - gemini-cli/clear
        - gemini-cli/queue
        - gemini-cli/clear-keeps-instructions
        - gemini-cli/clear-keeps-jobs
        - gemini-cli/resume
        - gemini-cli/retention
    copilot-cli:
      line: /new
      undo: Pick the old session in `/resume`.
      cost: The new conversation pays for what it has to read again.
      trap: "`/clear` also stops your background commands. After `/new`, a running turn goes on out of sight."
      facts: [copilot-cli/new, copilot-cli/clear, copilot-cli/new-while-busy, copilot-cli/resume]
    opencode:
      line: /new
      undo: Pick the old session in `/resume`.
      cost: The new conversation pays for what it has to read again.
      trap: A running turn goes on out of sight, and can still change your files. In OpenCode 2, a background command that ends starts one.
      facts: [opencode/new, opencode/new-while-busy, opencode/job-wakes-session, opencode/resume]

fork:
  name: Fork
  summary: Work in a copy of the conversation and keep the original.
  situation: Try another approach
  loses_in_brief: Files are shared. Save them first.
  guide: guides/fork.md
  procedure: [commit-before-fork, snapshot, move, codex-stay-in-folder, opencode-full-session, other-approach, other-approach-if-shared]
  way_back: [gemini-cli-keep-present, gemini-cli-back-to-fork, reopen-original, restore, restore-own]
  save: I am about to try another approach.
  promises:
    - {lost: nothing, limit: if you saved the files}
    - kept: [files, messages, replies, read-files, skill]
  agents:
    claude-code:
      how: This moves you into a copy of the chat.
      line: /branch
      undo: Pick the original in `/resume`, and put the files back.
      cost: The copy is as big as the original. It sends the same prompt, so a warm cache should serve it.
      trap: Files are not copied, and running jobs report to the copy.
      facts:
        - claude-code/branch
        - claude-code/branch-shares-files
        - claude-code/branch-keeps-jobs
        - claude-code/branch-cache
    codex:
      line: /fork
      undo: Pick the original in `/resume`, and put the files back.
      cost: Budget for one uncached read of the whole history.
      trap: Both work in the same folder, unless you choose a new worktree.
      facts: [codex/fork, codex/fork-files, codex/fork-cache, codex/resume]
    gemini-cli:
      how: This marks the point to come back to. If the name is in use, say No and use another.
      line: /resume save before-fork
      in_brief: "`/resume save`"
      undo: Mark the present turns under another name, return to the first mark, and put the files back.
      cost: The history stays as big as it is.
      trap: Going back to the mark leaves every edit in your files.
      facts: [gemini-cli/fork, gemini-cli/fork-carries, gemini-cli/fork-files]
    copilot-cli:
      how: This moves you into a copy of the chat.
      line: /fork
      undo: Pick the original in `/resume`, and put the files back.
      cost: Budget for one uncached read of the whole history.
      trap: Both work in the same folder, and a rewind in the copy restores no files.
      facts: [copilot-cli/fork, copilot-cli/fork-files, copilot-cli/fork-cache, copilot-cli/rewind-in-fork]
    opencode:
      line: /fork
      undo: Pick the original in `/resume`, and put the files back.
      cost: The copy is as big as the original. It sends the same prompt, so a warm cache should serve it.
      trap: Both work in the same folder. In OpenCode 2, the original takes another turn when its background command ends.
      facts: [opencode/fork, opencode/fork-files, opencode/job-wakes-session, opencode/fork-cache]

rewind:
  name: Rewind
  summary: Go back to an earlier message and drop what followed.
  situation: Undo a wrong turn
  loses_in_brief: The later turns, and maybe edits since. Save first.
  guide: guides/rewind.md
  procedure:
    - snapshot-to-keep
    - snapshot-in-codex
    - snapshot-if-shared
    - rewind-notes
    - undo-and-notes
    - undo-own-and-notes
    - undo-in-codex
    - undo-own-edits
    - claude-code-keep-turns
    - fork-keep-turns
    - codex-stay-in-folder
    - opencode-full-session
    - gemini-cli-keep-turns
    - move
    - claude-code-restore-all
    - claude-code-restore-turns
    - gemini-cli-restore-all
    - gemini-cli-restore-turns
    - copilot-cli-restore-all
    - copilot-cli-restore-turns
    - copilot-cli-restore-turns-if-shared
    - opencode-restore-all
    - opencode-restore-turns
    - rewrite-message
    - rewrite-message-if-shared
    - paste-rewind-notes
    - paste-notes-if-shared
    - gemini-cli-paste-notes
    - gemini-cli-paste-notes-if-shared
  way_back:
    - gemini-cli-keep-present
    - gemini-cli-back-to-rewind
    - reopen-original
    - restore-kept
    - restore-in-codex
    - restore-own
  save: I am about to rewind. Reply with notes on the latest turns, and the files that they changed.
  resume: Here are your notes from turns that I took back. Tell me which of their edits remain, and change nothing yet.
  undo: Only if you saved the files and kept a way back before it.
  promises:
    - {agents: codex, lost: wrong-turn, limit: with the jobs that they started}
    - {agents: &keep-jobs [claude-code, gemini-cli, copilot-cli, opencode], lost: wrong-turn}
    - {lost: wrong-edit, limit: and any other edit that is undone with them}
    - {kept: [files, messages, replies], limit: from before the wrong turn}
    - {agents: *keep-jobs, unless: keep/nothing, kept: job}
  agents:
    claude-code:
      how: Type this, then pick the wrong message.
      line: /rewind
      irreversible:
        command: /rewind
        destroys: chat
        warning: Later turns leave this chat for good.
      cost: Little. The earlier history is still cached while the cache is warm.
      trap: It does not restore a file that only a shell command or a subagent changed.
      facts:
        - claude-code/rewind
        - claude-code/rewind-cache
        - claude-code/rewind-keeps-jobs
        - claude-code/rewind-skips-shell-edits
        - claude-code/rewind-skips-subagent-edits
        - claude-code/branch
    codex:
      how: Start from an empty prompt. Pick the wrong message with Left, then Enter.
      keys: Esc Esc
      irreversible:
        destroys: chat
        warning: Later turns leave this chat for good.
      cost: Little. It sends the earlier prompt again, so a warm cache should serve it.
      trap: It restores no files, so the wrong edits have to be undone on their own.
      facts: [codex/rewind, codex/rewind-files, codex/rewind-stops-jobs, codex/rewind-cache, codex/fork]
    gemini-cli:
      how: Type this, then pick the wrong message.
      line: /rewind
      irreversible:
        command: /rewind
        destroys: chat
        warning: Later turns leave this chat for good.
      cost: Budget for one uncached read of the shorter history.
      trap: The project's `GEMINI.md` drops out, so ask for it to be read again. It does not undo what a shell command changed.
      facts:
        - gemini-cli/rewind
        - gemini-cli/rewind-drops-instructions
        - gemini-cli/rewind-files
        - gemini-cli/rewind-destructive
        - gemini-cli/rewind-keeps-jobs
        - gemini-cli/rewind-cache
        - gemini-cli/fork
    copilot-cli:
      how: Type this, then pick the wrong message. It is refused while a job of this conversation runs.
      line: /rewind
      irreversible:
        command: /rewind
        destroys: chat
        warning: Later turns leave this chat for good.
      cost: Little. It sends the earlier prompt again, so a warm cache should serve it.
      trap: It is refused while a background command runs. In a fork it works, but restores no files.
      facts:
        - copilot-cli/rewind
        - copilot-cli/rewind-files
        - copilot-cli/rewind-with-job
        - copilot-cli/rewind-in-fork
        - copilot-cli/rewind-cache
    opencode:
      how: Type this, then pick the wrong message.
      line: /timeline
      irreversible:
        command: /undo
        destroys: chat
        warning: With your next message, the later turns leave this chat for good.
      cost: Little. It sends the earlier prompt again, so a warm cache should serve it.
      trap: It also takes your own later changes out of the files that it restores. Outside Git it restores none.
      facts:
        - opencode/rewind
        - opencode/rewind-files
        - opencode/rewind-needs-git
        - opencode/redo
        - opencode/rewind-cache
        - opencode/background-jobs

delegate:
  name: Delegate
  summary: Give one bounded job to a subagent and take back only its result.
  situation: Run a big search
  loses_in_brief: What the subagent read
  guide: guides/delegate.md
  procedure: [brief, move, check-report]
  kind: prompt
  save: Draft a brief for a subagent that has not seen this chat.
  resume: Check the subagent's main claim against its source, then carry on with the task.
  undo: Ignore the report.
  promises:
    - lost: subagent-reading
    - kept: [files, messages, replies, subagent-report]
  agents:
    claude-code:
      how: Send this once the agent knows what to search for. If the job needs the whole chat, use `/subtask` instead.
      line: Use a subagent for that search. Brief it fully, let it change no files, and bring back only its conclusion and sources.
      in_brief: Ask for a subagent
      cost: The subagent builds its own context and cache. Yours stay as they are.
      trap: An ordinary subagent sees none of your chat, and `/rewind` may not undo its edits.
      facts:
        - claude-code/subagent-ask
        - claude-code/subagent
        - claude-code/subagent-result
        - claude-code/subagent-cache
        - claude-code/subtask
        - claude-code/rewind-skips-subagent-edits
    codex:
      how: Send this once the agent knows what to search for.
      line: Use a subagent for that search. Brief it fully, let it change no files, and bring back only its conclusion and sources.
      in_brief: Ask for a subagent
      cost: More tokens in total, since the subagent makes its own requests.
      trap: Codex chooses whether the subagent gets your chat, so write the brief as if it does not.
      facts: [codex/subagents, codex/subagent-cost, codex/subagent-context]
    gemini-cli:
      how: Add what to search for at the end, before you send it.
      line: "@generalist Change no files. Return only your conclusion and its sources. Search for:"
      in_brief: "`@generalist`"
      cost: The subagent makes its own requests, in its own context.
      trap: It cannot hand work on to another subagent.
      facts: [gemini-cli/subagents, gemini-cli/subagent-nesting]
    copilot-cli:
      how: Send this once the agent knows what to search for.
      line: Use a subagent for that search. Brief it fully, let it change no files, and bring back only its conclusion and sources.
      in_brief: Ask for a subagent
      cost: The subagent makes its own requests, in its own context.
      trap: The subagent sees none of your chat.
      facts: [copilot-cli/subagents, copilot-cli/subagent-context]
    opencode:
      how: Send this once the agent knows what to search for.
      line: Use a subagent for that search. Brief it fully, let it change no files, and bring back only its conclusion and sources.
      in_brief: Ask for a subagent
      cost: The subagent makes its own requests, in its own context.
      trap: The subagent sees none of your chat, and by default cannot hand work on to another.
      facts: [opencode/subagents, opencode/subagent-context, opencode/subagent-nesting]
