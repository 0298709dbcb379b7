question: Which later changes to a file does a rewind overwrite?
agents: [claude-code, gemini-cli, copilot-cli]
protocol:
  - Start with four files of twenty lines. In one turn, have the agent change the first line of two with its editing tool.
  - In that turn, have a shell command add a line to one of the two, and to a third file. Then add a line yourself to the other, and to the fourth.
  - Rewind to before that turn, with its files. List the files that have lost the added line.
outcomes:
  tool and shell, tool and you: Those in a file that the editing tool changed too, whether a shell command made them or you did.
  nothing: None.
  shell, tool and shell: Those of the shell command. Yours stay.
limits: The added line is far from the line that the editing tool changed. The folder is not a Git repository.
