title: Installing a plugin from a folder
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      `claude plugin marketplace add FOLDER` and `claude plugin install` install a plugin, with its skills,
      hooks, commands and status line.
    conditions: On 2.1.240 the hooks ran, but a plugin's own command did not.
    evidence:
      - kind: experiment
        name: plugin-install
        outcome: works
      - kind: run
        release: "2.1.240"
        date: 2027-01-02
        note: Against a scripted model, our plugin installed and its hooks ran. Its command was unknown.
        not_run: It did not look at the skills or the status line.
