question: Which of two permission rules that match a command is followed?
agents: [opencode]
protocol:
  - Under `permission.bash` in `opencode.json`, ask before `git push*` and then allow `git *`. Restart.
  - Have the model run `git push --dry-run`, and see whether OpenCode asks.
  - Swap the two rules, restart, and do the same.
outcomes:
  last: The last one, even if it is the wider.
  first: The first one.
  always ask: The one that asks, in either order.
  always allow: The one that allows, in either order.
limits: Both rules are in one file.
