name: prompt cache
also: [prompt caching]
definition: >-
  The provider's short-lived store of the start of a request. Sending that same start again is faster
  and costs much less.
why: >-
  Each request repeats nearly all of the one before it, and processing that again would be wasted work.
how: >-
  The cache matches from the first token up to the first difference. Adding to the end keeps the match;
  changing something early, or waiting too long, loses it.
for_you: >-
  A long conversation is cheaper than it looks while you keep working, and dearest on the first message
  after a break. Compact before you leave, not when you return.
facts: [claude-code/cache-prefix, claude-code/cache-lifetime, codex/cache-lifetime, gemini-cli/cache]
see: [warm-cache, cold-cache, request]
