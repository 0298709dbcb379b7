name: idle compaction
definition: >-
  Compaction that an agent starts by itself while you are away, shortly before the prompt cache expires.
why: Summarising a large history is cheap while it is cached, and expensive once it is not.
how: >-
  When a large conversation has sat unused for most of the lifetime of its cache, the agent summarises
  it. You come back to the summary.
for_you: If your agent does this, save exact details to a file before a long break, or turn it off.
facts: [claude-code/idle-compaction]
see: [auto-compact, cold-cache, idle]
