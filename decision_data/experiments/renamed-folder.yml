question: Does a session still work after the project's folder is renamed?
agents: [copilot-cli, opencode]
protocol:
  - Hold a conversation in a Git project whose folder is called `old`. Quit, and rename the folder to `project`.
  - Open the session there by its id, and check that it has its history. Have the model run a command that notes its folder.
  - Quit, give the folder its old name back, and do the same there.
outcomes:
  "renamed: project; back: old": Yes. Its commands run in the new folder.
  "renamed: fails; back: old": It opens, but cannot run a command until the folder has its old name back.
