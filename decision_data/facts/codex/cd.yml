title: Changing the working folder
subjects: [/cd]
statements:
  - since: "0.149.0"
    recorded: 2027-01-02
    text: >-
      `/cd` changes the folder that Codex works in.
    conditions: We read this in the program and have not tried it.
    advice: Try `/cd` before you quit to start again in another folder.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [change the current working directory]
        note: The program's own text.
      - kind: source
        release: "0.149.0"
        terms: [change the current working directory]
        note: The program's own text. 0.148.0, the release before it that we could get, lacks it.
