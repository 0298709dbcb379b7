question: What does `/autocompact` accept and save?
agents: [claude-code]
protocol:
  - Type `/autocompact` with `99k`, `100k`, `1m`, `1001k` and `500k`. After each, read the window with `/autocompact` alone.
  - Read it again in a new session, and in one with another model. Then type `/autocompact auto`, and read it.
  - Put an `autoCompactWindow` of 200,000 in the managed settings. Start again, type `/autocompact 500k`, and read the window.
outcomes:
  "99k: 400k; 100k: 100k; 1m: 1m; 1001k: 1m; 500k: 500k; restarted: 500k; other model: 400k; auto: 400k; managed: 200k": It takes 100K to 1M, and saves that for the one model. `auto` restores the default of 400k. A managed setting wins.
