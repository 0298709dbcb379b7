title: Where skills are installed
subjects: [.agents/skills]
statements:
  - seen: "0.128.0"
    recorded: 2027-01-02
    text: Codex finds project skills in `.agents/skills` and personal ones in `~/.agents/skills`.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/build-skills#where-to-save-skills
        terms: [scans, .agents/skills, repository root]
        note: A copy of 2026-05-04, from the page's former address.
      - kind: docs
        url: https://learn.chatgpt.com/docs/build-skills#where-to-save-skills
        terms: [USER, $HOME/.agents/skills]
        note: A copy of 2026-05-04, from the page's former address.
      - kind: experiment
        name: skill-folders
        outcome: project, personal
