question: When do Codex's `PreCompact` and `PostCompact` hooks run, and what can they do?
agents: [codex]
protocol:
  - Install both hooks in `~/.codex/hooks.json`, and trust them. Have each note that it ran, and the second print a code word.
  - Type `/compact`. Later have the model report a size that starts an automatic compaction.
  - See whether each hook ran before or after the summary was written, and whether the word is sent.
  - 'Have the first hook return `continue: false`, and start both kinds of compaction again.'
outcomes:
  "manual: before, after, stopped; auto: before, after, stopped; text dropped": >-
    One runs before each kind of compaction and can stop it. The other runs after it, and its plain text is not sent.
