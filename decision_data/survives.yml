items:
  chat-rules: Rules given in chat
  instruction-files: Instruction files
  skills: Skills in use
  files-read: Contents of files that were read
  files: File edits on disk
  background-jobs: Background jobs
  cache: Prompt cache
moves:
  compact:
    claude-code:
      chat-rules:
        state: partly
        note: If the summary has them
        facts: [claude-code/compact-loses-chat-rules]
      instruction-files:
        state: partly
        note: The root file returns at once, a nested one when needed
        facts: [claude-code/compact-reloads-instructions, claude-code/compact-nested-instructions]
      skills:
        state: partly
        note: Long ones are cut short
        facts: [claude-code/compact-skills]
      files-read:
        state: lost
        note: Only the path came back in our test
        facts: [claude-code/compact-rereads-files]
      files:
        state: kept
        note: 'Our inference: only the conversation changes'
        facts: [claude-code/compact]
      background-jobs:
        state: kept
        facts: [claude-code/compact-keeps-jobs]
      cache:
        state: partly
        note: The tools and the system prompt only
        facts: [claude-code/compact-cache]
    codex:
      chat-rules:
        state: kept
        note: Your own messages stay
        facts: [codex/compact-keeps]
      instruction-files:
        state: kept
        note: The root file was tested
        facts: [codex/compact-keeps]
      skills:
        state: lost
        note: Still available to use again
        facts: [codex/compact-skills]
      files-read:
        state: lost
        facts: [codex/compact-drops-files]
      files:
        state: kept
        note: 'Our inference: only the conversation changes'
        facts: [codex/compact]
      background-jobs:
        state: kept
        note: They run on, and the model keeps their ids
        facts: [codex/compact-background-jobs]
    gemini-cli:
      chat-rules:
        state: partly
        note: If recent, or in the summary
        facts: [gemini-cli/compact-instruction-files, gemini-cli/compact-keeps]
      instruction-files:
        state: partly
        note: The root file stays; a nested one can be lost
        facts: [gemini-cli/compact-instruction-files, gemini-cli/compact-nested-instructions]
      skills:
        state: partly
        note: Only if activated recently
        facts: [gemini-cli/compact-skills, gemini-cli/compact-keeps]
      files-read:
        state: partly
        note: Only if read recently
        facts: [gemini-cli/compact-drops-files, gemini-cli/compact-keeps]
      files:
        state: kept
        note: 'Our inference: only the conversation changes'
        facts: [gemini-cli/compact]
      background-jobs:
        state: kept
        facts: [gemini-cli/compact-keeps-jobs]
    copilot-cli:
      chat-rules:
        state: kept
        note: Your own messages are sent again
        facts: [copilot-cli/compact-keeps]
      instruction-files:
        state: partly
        note: The root file stays; a nested one is lost
        facts: [copilot-cli/compact-keeps, copilot-cli/compact-nested-instructions]
      skills:
        state: partly
        note: Only the one used last
        facts: [copilot-cli/compact-skills]
      files-read:
        state: lost
        facts: [copilot-cli/compact-drops-files]
      files:
        state: kept
        note: 'Our inference: only the conversation changes'
        facts: [copilot-cli/compact]
      background-jobs:
        state: kept
        facts: [copilot-cli/compact-keeps-jobs]
    opencode:
      chat-rules:
        state: partly
        note: If recent, or in the summary
        facts: [opencode/compact, opencode/compact-keeps-recent]
      instruction-files:
        state: partly
        note: The root file returns at once, a nested one when needed
        facts: [opencode/compact-instructions]
      skills:
        state: lost
        note: Those of older turns. Still available to use again
        facts: [opencode/compact-skills]
      files-read:
        state: lost
        note: Those of older turns
        facts: [opencode/compact-drops-files]
      files:
        state: kept
        note: 'Our inference: only the conversation changes'
        facts: [opencode/compact]
      background-jobs:
        state: kept
        note: Commands run on
        facts: [opencode/background-jobs]
  clear:
    claude-code:
      chat-rules:
        state: lost
        facts: [claude-code/clear]
      instruction-files:
        state: kept
        note: The root file is loaded afresh
        facts: [claude-code/clear-reloads-instructions]
      skills:
        state: lost
        note: Still available to use again
        facts: [claude-code/clear, claude-code/startup-context]
      files-read:
        state: lost
        facts: [claude-code/clear]
      files:
        state: kept
        note: 'Our inference: only the conversation changes'
        facts: [claude-code/clear]
      background-jobs:
        state: kept
        note: Notices go to the new conversation
        facts: [claude-code/clear-keeps-jobs]
      cache:
        state: partly
        note: 'Our inference: the system prompt only'
        facts: [claude-code/clear-cache]
    codex:
      chat-rules:
        state: lost
        facts: [codex/clear-keeps-instructions]
      instruction-files:
        state: kept
        note: The root file is sent again
        facts: [codex/clear-keeps-instructions]
      skills:
        state: lost
        note: Still available to use again
        facts: [codex/clear-keeps-instructions, codex/skills]
      files-read:
        state: lost
        facts: [codex/clear-keeps-instructions]
      files:
        state: kept
        note: 'Our inference: only the conversation changes'
        facts: [codex/clear]
      background-jobs:
        state: kept
        note: Commands run on
        facts: [codex/clear-keeps-jobs]
    gemini-cli:
      chat-rules:
        state: lost
        facts: [gemini-cli/clear-keeps-instructions]
      instruction-files:
        state: kept
        note: The root file is sent again
        facts: [gemini-cli/clear-keeps-instructions]
      skills:
        state: lost
        note: Still available to use again
        facts: [gemini-cli/clear-keeps-instructions, gemini-cli/skills]
      files-read:
        state: lost
        facts: [gemini-cli/clear-keeps-instructions]
      files:
        state: kept
        note: 'Our inference: only the conversation changes'
        facts: [gemini-cli/clear]
      background-jobs:
        state: kept
        note: Commands run on
        facts: [gemini-cli/clear-keeps-jobs]
    copilot-cli:
      chat-rules:
        state: lost
        facts: [copilot-cli/new]
      instruction-files:
        state: kept
        note: The root file is sent again
        facts: [copilot-cli/new]
      skills:
        state: lost
        note: Still available to use again
        facts: [copilot-cli/new]
      files-read:
        state: lost
        facts: [copilot-cli/new]
      files:
        state: kept
        note: 'Our inference: only the conversation changes'
        facts: [copilot-cli/new]
      background-jobs:
        state: partly
        note: They run on after `/new`, and stop after `/clear`
        facts: [copilot-cli/new, copilot-cli/clear]
    opencode:
      chat-rules:
        state: lost
        facts: [opencode/new]
      instruction-files:
        state: kept
        note: The root file is sent again
        facts: [opencode/new]
      skills:
        state: lost
        note: Still available to use again
        facts: [opencode/new]
      files-read:
        state: lost
        facts: [opencode/new]
      files:
        state: kept
        note: 'Our inference: only the conversation changes'
        facts: [opencode/new]
      background-jobs:
        state: kept
        note: Commands run on
        facts: [opencode/new]
  fork:
    claude-code:
      chat-rules:
        state: kept
        facts: [claude-code/branch-carries]
      instruction-files:
        state: kept
        facts: [claude-code/branch-carries]
      skills:
        state: kept
        facts: [claude-code/branch-carries]
      files-read:
        state: kept
        facts: [claude-code/branch-carries]
      files:
        state: kept
        note: 'Our inference: shared after `/branch`. A `/fork` copy edits in a worktree'
        facts: [claude-code/branch-shares-files, claude-code/fork-worktree]
      background-jobs:
        state: kept
        note: After `/branch`, output goes to the copy
        facts: [claude-code/branch-keeps-jobs]
      cache:
        state: kept
        note: Same prompt sent, so a warm cache should serve it
        facts: [claude-code/branch-cache, claude-code/fork-cache]
    codex:
      chat-rules:
        state: kept
        facts: [codex/fork-carries]
      instruction-files:
        state: kept
        facts: [codex/fork-carries]
      skills:
        state: kept
        facts: [codex/fork-carries]
      files-read:
        state: kept
        facts: [codex/fork-carries]
      files:
        state: kept
        note: Shared, unless you pick a worktree
        facts: [codex/fork-files]
      background-jobs:
        state: kept
        note: Commands run on
        facts: [codex/fork-keeps-jobs]
      cache:
        state: lost
        note: No hits in one user's test
        facts: [codex/fork-cache]
    gemini-cli:
      chat-rules:
        state: kept
        note: As at the save
        facts: [gemini-cli/fork-carries]
      instruction-files:
        state: kept
        facts: [gemini-cli/fork-carries]
      skills:
        state: kept
        note: As at the save
        facts: [gemini-cli/fork-carries]
      files-read:
        state: kept
        note: As at the save
        facts: [gemini-cli/fork-carries]
      files:
        state: kept
        note: Edits made after the save stay too
        facts: [gemini-cli/fork-files]
      background-jobs:
        state: kept
        note: Commands run on
        facts: [gemini-cli/fork-keeps-jobs]
      cache:
        state: kept
        note: Same prompt sent, so a warm cache should serve it
        facts: [gemini-cli/fork-cache]
    copilot-cli:
      chat-rules:
        state: kept
        facts: [copilot-cli/fork]
      instruction-files:
        state: kept
        facts: [copilot-cli/fork]
      skills:
        state: kept
        facts: [copilot-cli/fork]
      files-read:
        state: kept
        facts: [copilot-cli/fork]
      files:
        state: kept
        note: Shared with the original
        facts: [copilot-cli/fork-files]
      background-jobs:
        state: kept
        note: Commands run on
        facts: [copilot-cli/fork-keeps-jobs]
      cache:
        state: lost
        note: 'Our inference: the system prompt changes'
        facts: [copilot-cli/fork-cache]
    opencode:
      chat-rules:
        state: kept
        facts: [opencode/fork]
      instruction-files:
        state: kept
        facts: [opencode/fork]
      skills:
        state: kept
        facts: [opencode/fork]
      files-read:
        state: kept
        facts: [opencode/fork]
      files:
        state: kept
        note: Shared with the original
        facts: [opencode/fork-files]
      background-jobs:
        state: kept
        note: Commands run on
        facts: [opencode/background-jobs]
      cache:
        state: kept
        note: Same prompt sent, so a warm cache should serve it
        facts: [opencode/fork-cache]
  rewind:
    claude-code:
      chat-rules:
        state: partly
        note: Those from before the chosen message
        facts: [claude-code/rewind-carries]
      instruction-files:
        state: kept
        facts: [claude-code/rewind-carries]
      skills:
        state: partly
        note: Those from before the chosen message
        facts: [claude-code/rewind-carries]
      files-read:
        state: partly
        note: Those from before the chosen message
        facts: [claude-code/rewind-carries]
      files:
        state: partly
        note: Restoring the code undoes later edits, but not in files that only shell commands or subagents changed
        facts: [claude-code/rewind, claude-code/rewind-skips-shell-edits, claude-code/rewind-skips-subagent-edits]
      background-jobs:
        state: partly
        note: Commands run on; subagents started later stop
        facts: [claude-code/rewind-keeps-jobs, claude-code/rewind-stops-agents]
      cache:
        state: kept
        note: While warm
        facts: [claude-code/rewind-cache]
    codex:
      chat-rules:
        state: partly
        note: Those from before the chosen message
        facts: [codex/rewind-carries]
      instruction-files:
        state: kept
        facts: [codex/rewind-carries]
      skills:
        state: partly
        note: Those from before the chosen message
        facts: [codex/rewind-carries]
      files-read:
        state: partly
        note: Those from before the chosen message
        facts: [codex/rewind-carries]
      files:
        state: kept
        note: No edit is undone, not even a bad one
        facts: [codex/rewind-files]
      background-jobs:
        state: lost
        note: A command from a removed turn stops; earlier ones are untested
        facts: [codex/rewind-stops-jobs]
      cache:
        state: kept
        note: Same prompt sent, so a warm cache should serve it
        facts: [codex/rewind-cache]
    gemini-cli:
      chat-rules:
        state: partly
        note: Those from before the chosen message
        facts: [gemini-cli/rewind-drops-instructions, gemini-cli/rewind-destructive]
      instruction-files:
        state: lost
        note: The project's `GEMINI.md` is missing from the next request
        facts: [gemini-cli/rewind-drops-instructions]
      skills:
        state: partly
        note: Those from before the chosen message
        facts: [gemini-cli/rewind-drops-instructions]
      files-read:
        state: partly
        note: Those from before the chosen message
        facts: [gemini-cli/rewind-drops-instructions]
      files:
        state: partly
        note: Reverting the code undoes later edits, but not those of shell commands
        facts: [gemini-cli/rewind, gemini-cli/rewind-files]
      background-jobs:
        state: kept
        note: Commands run on
        facts: [gemini-cli/rewind-keeps-jobs]
      cache:
        state: lost
        note: 'Our inference: the start of the prompt changes'
        facts: [gemini-cli/rewind-cache]
    copilot-cli:
      chat-rules:
        state: partly
        note: Those from before the chosen message
        facts: [copilot-cli/rewind]
      instruction-files:
        state: kept
        facts: [copilot-cli/rewind]
      skills:
        state: partly
        note: Those from before the chosen message
        facts: [copilot-cli/rewind]
      files-read:
        state: partly
        note: Those from before the chosen message
        facts: [copilot-cli/rewind]
      files:
        state: partly
        note: Restoring the files undoes later edits, but not in a fork
        facts: [copilot-cli/rewind-files, copilot-cli/rewind-in-fork]
      background-jobs:
        state: kept
        note: It refuses to rewind while one runs, except in a fork
        facts: [copilot-cli/rewind-with-job]
      cache:
        state: kept
        note: Same prompt sent, so a warm cache should serve it
        facts: [copilot-cli/rewind-cache]
    opencode:
      chat-rules:
        state: partly
        note: Those from before the chosen message
        facts: [opencode/rewind-carries]
      instruction-files:
        state: kept
        facts: [opencode/rewind-carries]
      skills:
        state: partly
        note: Those from before the chosen message
        facts: [opencode/rewind-carries]
      files-read:
        state: partly
        note: Those from before the chosen message
        facts: [opencode/rewind-carries]
      files:
        state: partly
        note: In a Git project, reverting undoes later edits, also those of shell commands
        facts: [opencode/rewind-files, opencode/rewind-needs-git]
      background-jobs:
        state: kept
        note: Commands run on
        facts: [opencode/background-jobs]
      cache:
        state: kept
        note: Same prompt sent, so a warm cache should serve it
        facts: [opencode/rewind-cache]
