question: Can a compaction be undone?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - In a Git project, hold a conversation that reads a file and uses a skill. In Gemini CLI, type `/resume save first`.
  - Send a message and compact. Check that an early reply is no longer sent. Then have the agent create a file.
  - "Go back to that message: `/rewind` and `Restore conversation` in Claude Code, Esc twice in Codex, `/rewind` and `Conversation only` in Copilot CLI, `/timeline` and `Revert` in OpenCode. In Gemini CLI, type `/resume resume first`."
  - Send a message. Check that the chosen turn and the later ones are gone. Look for the summary, the early message and reply, the file's content, the skill and the root instruction file. Look for the new file on disk.
  - Do it all again, but close the terminal and reopen the conversation before you go back.
outcomes:
  "undone, edit kept; after a restart: undone, edit kept": Yes, also after a restart. The earlier turns return word for word, the later ones are dropped, and files stay as they are.
  "undone, edit kept; after a restart: not offered": Yes, until you quit. The earlier turns return word for word, the later ones are dropped, and files stay as they are.
  "undone, edit reverted; after a restart: undone, edit reverted": Yes, also after a restart. The earlier turns return word for word. The later ones are dropped, and their edits are taken out of the files.
limits: The conversation is short, and is compacted by hand.
