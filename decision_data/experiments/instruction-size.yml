question: How much of its `AGENTS.md` files does Codex read?
agents: [codex]
protocol:
  - Write 20 KiB of numbered lines in the root's `AGENTS.md`, and 30 KiB more in that of a subfolder.
  - Start Codex in the subfolder, and count the lines that the request holds.
  - Do the same with `project_doc_max_bytes` set to 40 KiB.
outcomes:
  32 KiB, set 40 KiB: The first 32 KiB of the two files together, or as much as the setting says.
limits: The file in `~/.codex` is not counted in.
