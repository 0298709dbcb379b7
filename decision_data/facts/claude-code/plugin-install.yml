title: Installing a plugin from a folder
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      `claude plugin install NAME --marketplace FOLDER` installs a plugin, with its skills, hooks, commands
      and status line.
    evidence:
      - kind: experiment
        name: plugin-install
        outcome: works
