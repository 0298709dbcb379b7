name: transcript
also: [transcripts]
definition: >-
  The record of a session on disk. It can hold more than the model still sees, and any secret that came up.
facts:
  - claude-code/transcript-location
  - claude-code/transcript-plaintext
  - codex/transcripts
  - gemini-cli/transcripts
see: [session, resume]
