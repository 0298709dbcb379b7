name: compaction
also: [compactions]
definition: >-
  Replacing the older part of a conversation with a summary, so that the same task can go on with less
  context. Also called compression.
why: >-
  A long task can outgrow the context window, and every request pays for all the history that it carries.
how: >-
  A model reads the history and writes a summary, which is sent from then on in place of the turns that
  it covers. Most of what the summary leaves out is no longer in the context.
for_you: >-
  Compact at a pause, when the same task goes on. First have exact details, such as commands, errors and
  decisions, written to a file, because we know of no way to undo it.
facts: [claude-code/compact, claude-code/compact-loses-chat-rules, codex/compact, gemini-cli/compact]
see: [auto-compact, focus-text, handover, clear]
