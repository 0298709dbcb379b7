title: Resuming a conversation
subjects: [/resume, codex resume]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      `/resume` or `codex resume` lets you pick a saved conversation. `codex resume --last` reopens the
      latest one in this folder.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#resume-a-saved-chat-with-resume
        terms: [reloads, transcript, original history]
        note: An undated copy from autumn 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#codex-resume
        terms: [codex resume, --last, current working directory]
        note: An undated copy from autumn 2026.
      - kind: source
        release: "0.177.4"
        terms: [resume a saved chat]
        note: The program's own help text.
      - kind: experiment
        name: continue-latest
        outcome: latest
      - kind: experiment
        name: resume-list-at-start
        outcome: picked
      - kind: experiment
        name: resume-after-clear
        outcome: whole
      - kind: experiment
        name: continue-in-folder
        outcome: "this folder; lists this folder"
