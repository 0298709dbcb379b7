title: Where transcripts are stored
subjects: [~/.claude/projects]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Each session is saved as `~/.claude/projects/<project>/<session-id>.jsonl`.
    conditions: '`CLAUDE_CONFIG_DIR` moves the folder.'
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#where-transcripts-are-stored
        terms: [stores transcripts as JSONL]
      - kind: experiment
        name: transcript-file
        outcome: "chat, file, output; moves"
