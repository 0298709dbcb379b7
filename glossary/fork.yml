name: fork
also: [forks]
automatic: false
definition: >-
  A copy of a conversation that goes its own way from that point, leaving the original as it was. Also
  called a branch.
why: Trying a second approach should not cost you the first, or the context that both need.
how: >-
  The copy starts with the same history, so it is just as large. Copying a conversation does not in itself
  copy your files.
for_you: >-
  Fork when you may want both paths. If the copy will edit files, first save yours, or give it a worktree.
facts: [claude-code/branch, claude-code/fork, codex/fork, gemini-cli/fork, copilot-cli/fork, opencode/fork]
see: [rewind, worktree, subagent]
