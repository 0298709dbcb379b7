question: What does `/autocompact` accept and save?
agents: [claude-code]
protocol:
  - Type `/autocompact 50k`, `/autocompact 500k` and then `/autocompact auto`. After each, read the window with `/autocompact` alone.
  - After `500k`, also read it in a new session, and in one with another model.
outcomes:
  "50k: 400k; 500k: 500k; restarted: 500k; other model: 400k; auto: 400k": "`50k` is refused. `500k` is saved for that model alone, and `auto` restores the default of 400k."
