question: In which folder does a session go on when it is resumed from another?
agents: [copilot-cli]
protocol:
  - Hold a session, and close the terminal.
  - In a second folder, run `copilot --resume=ID` with its id. Have the agent create a file, and see where it is.
outcomes:
  saved-folder: In the folder that it was saved in.
  present-folder: In the folder that you start it from.
