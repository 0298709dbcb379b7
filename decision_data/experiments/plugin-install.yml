question: Does our plugin install, work and uninstall as its page says?
agents: [claude-code, codex, gemini-cli]
files: [plugin, .claude-plugin, docs/recipes/plugin.md]
protocol:
  - Put a code word in `HANDOVER.md`, install the plugin as its page says, and start the agent at 80 by 24.
  - In Claude Code, run `claude plugin validate --strict` on the clone and on its `plugin` folder.
  - Ask for the list of skills. At 130K tokens, see that nothing tells you to act, and that the verdict is to keep going.
  - Grow the session until it is big, and send three messages. Count the reminders, and read the status line.
  - Type the reminder's line, and each line that it leads to, as printed. None may cost a request, or be folded away.
  - Type `/clear`, and ask for the code word. The model must not know it.
  - Remove the plugin, start the agent again, and check that its skill is gone.
outcomes:
  works: Yes. Every part works at 80 by 24, it loads no notes by itself, and it can be removed.
limits: It installs from a folder. The scripted model only reports the sizes, and never uses the skill.
