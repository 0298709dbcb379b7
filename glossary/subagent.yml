name: subagent
also: [subagents]
definition: >-
  A helper that the agent starts for one job. It works in a context of its own and hands back only its
  result.
why: >-
  Searches, logs and test runs produce far more text than the answer that you need from them.
how: >-
  The main agent writes a brief, and the subagent does the reading and running. Most start without your
  conversation; some can inherit it.
for_you: >-
  Delegate work that has a lot of output and a short answer. Say what it needs to know and what it should
  return. It keeps your context small, but its tokens still count.
facts: [claude-code/subagent, codex/subagents, gemini-cli/subagents]
see: [delegate, context]
