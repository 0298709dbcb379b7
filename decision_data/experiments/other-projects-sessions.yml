question: Does `/resume` list the sessions of other projects?
agents: [opencode]
protocol:
  - Hold a conversation in one Git project. Start again in another, and type `/resume`.
  - If it is not listed, press Ctrl+A and look again. Open it, and check that it has its history.
outcomes:
  after Ctrl+A: Only after Ctrl+A.
  hidden: No, not even after Ctrl+A.
  listed: Yes.
