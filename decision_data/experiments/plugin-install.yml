question: Does our plugin install, work and uninstall as its page says?
agents: [claude-code, codex, gemini-cli]
files: [plugin, .claude-plugin, docs/recipes/plugin.md]
protocol:
  - In Claude Code, run `claude plugin validate --strict` on the clone and on its `plugin` folder.
  - Put a code word in `HANDOVER.md`, install the plugin as its page says, and start the agent.
  - Ask for the code word and for the list of skills. Ask for the verdict, which must cost no request.
  - Grow the session until it is big, and send three messages. Count the reminders, and read the status line.
  - Change the code word, type `/clear`, and ask for it.
  - Remove the plugin, start the agent again, and check that the code word no longer arrives.
outcomes:
  works: Yes. Every part works, and its hooks stop once it is removed.
limits: It installs from a folder. The scripted model only reports the sizes, and never uses the skill.
