question: When does the text of a `sessionStart` hook reach the model, and can a `preCompact` hook copy the transcript?
agents: [copilot-cli]
protocol:
  - Put two hooks in `.github/hooks/`. One prints `additionalContext` at the start of a session. The other copies the file that its input names as `transcriptPath`.
  - Look for the text in the first request, and in the first after `/compact`, `/new` and `/clear`.
  - See whether the copy has the first reply, and was made before the summary.
outcomes:
  start, /new, /clear; copied: At the start and after `/new` and `/clear`, but not after a compaction. The transcript is copied before the summary is written.
limits: The compaction is made by hand.
