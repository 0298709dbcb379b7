question: Does our plugin ask before a message re-reads a big session on an expired cache?
agents: [claude-code]
files: [plugin, .claude-plugin, docs/recipes/plugin.md]
protocol:
  - Install the plugin. Before each try, quit, set the times in the session file two hours back, and resume.
  - Send a message in a small session, in a big one that is still cached, and in a big one that is not.
  - Press Esc at the question, and send the draft again. Resume the session in a headless run.
  - Switch the guard off, send a message, and switch it on. Hold a message, and take the cheaper move.
outcomes:
  works: Yes, once, with the cost and the cheaper move. It keeps the draft, holds no headless run, and can be switched off.
limits: The break is made by changing times in a file. No real cache is involved.
