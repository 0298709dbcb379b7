question: Where is a session saved, and what can be read there after a compaction?
agents: [claude-code]
protocol:
  - Type one code word, and paste another in a long text. Have the agent read a file and run a command, each with a word of its own.
  - Compact, and open `~/.claude/projects/<project>/<session-id>.jsonl`.
  - Start again with `CLAUDE_CONFIG_DIR` set, and look for the new session's file there.
outcomes:
  chat, file, output; moves: The file is at that path, and still has what you typed and pasted, the file's text and the command's output, unencrypted. `CLAUDE_CONFIG_DIR` moves it.
