title: Secrets in a transcript
subjects: [plaintext, encrypted at rest]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Transcripts are saved on your disk as plain text. They hold pasted text, the files that were read
      and the output of commands.
    advice: If a secret got into a session, revoke it. Clearing the conversation does not take it back.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/claude-directory#application-data
        terms: [lands in a transcript on disk, pasted text]
      - kind: docs
        url: https://code.claude.com/docs/en/claude-directory#plaintext-storage
        terms: [not encrypted at rest]
      - kind: experiment
        name: transcript-file
        outcome: "chat, file, output; moves"
