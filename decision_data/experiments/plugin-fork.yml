question: Does our plugin save the files before it forks?
agents: [claude-code]
files: [plugin, .claude-plugin, docs/recipes/plugin.md]
protocol:
  - Install the plugin, and have it fork in a folder with no Git repository.
  - Make a repository, change a file, and have it fork again. Read that file from the ID on the screen.
outcomes:
  works: Yes. It shows their ID and its limits, and does not fork if they cannot be saved.
limits: Only one way for the saving to fail is tried.
