question: Which window does Codex work with when `model_context_window` is set?
agents: [codex]
protocol:
  - Start Codex without the setting, then with it at 100,000, at 600,000 and at 2,000,000.
  - Each time send a message, type `/status`, and read the size of the window.
outcomes:
  default 258K, 100K as 95K, 600K as 570K, 2000K as 828K: >-
    95% of what you set, but never more than 95% of 872,000.
limits: Only the default model is tested. What the service accepts is not.
