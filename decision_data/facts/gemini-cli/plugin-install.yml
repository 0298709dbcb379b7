title: Installing a plugin from a folder
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      `gemini extensions install FOLDER` installs an extension with its skills and hooks.
    evidence:
      - kind: experiment
        name: plugin-install
        outcome: works
