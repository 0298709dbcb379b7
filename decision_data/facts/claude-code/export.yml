title: Saving a conversation as text
subjects: [/export]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/export FILE` writes the conversation to a plain text file.
    changes:
      - release: "2.1.327"
        text: Since 2.1.327 it does not overwrite a file that exists, so use a new name.
        advice: Give each export a new file name, in scripts too.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ["/export [filename]", plain text]
      - kind: changelog
        release: "2.1.327"
        terms: [/export, overwriting an existing file]
      - kind: experiment
        name: export-file
        outcome: plain text, not overwritten
