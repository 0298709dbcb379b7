question: Does our plugin compact and clear, and do its notes go only where they were meant to?
agents: [claude-code]
files: [plugin, .claude-plugin, docs/recipes/plugin.md]
protocol:
  - Install the plugin, grow a session until its status line says to compact, and answer the menus of `/forkpoint-now`.
  - Check that the notes are on the screen and in a file. Edit the file, agree to compact, and send two messages.
  - Have it clear for the same task. Restart with `--continue`, and send a message.
  - Do that again just after a restart. Then start a headless run, type `/clear`, and look for the notes in both.
  - Have it clear for an unrelated task, and look for the notes.
  - Say that all is in files, and check that it compacts without asking for notes.
outcomes:
  works: Yes. The same task gets the notes once, also after a restart, and nothing else gets them.
limits: The scripted model cannot show how good the notes are.
