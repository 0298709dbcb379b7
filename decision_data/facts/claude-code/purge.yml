title: Deleting saved sessions
subjects: [claude purge]
statements:
  - since: "2.1.126"
    recorded: 2027-01-02
    text: >-
      `claude project purge` deleted everything that Claude Code had saved for a project.
    advice: Copy out any transcript or memory that you want before you purge.
    evidence:
      - kind: changelog
        release: "2.1.126"
        terms: [claude project purge, "--dry-run"]
  - since: "2.1.288"
    recorded: 2027-01-02
    text: >-
      `claude purge` deletes what Claude Code has saved for a project on this computer, transcripts and
      memory included. It can leave some behind, such as the transcripts of worktrees outside the project
      folder. `--dry-run` previews it.
    changes:
      - release: "2.1.348"
        text: Before 2.1.348, it left those transcripts without a warning.
        advice: On an older release, look in `~/.claude/projects` for what is left.
      - release: "2.1.352"
        text: Before 2.1.352, it could delete the sessions of a project with a similar path.
        advice: Update before you purge, and read what `--dry-run` lists.
      - release: "2.1.353"
        text: Before 2.1.353, it could delete memory shared with a project of a similar name.
        advice: Update before you purge, and read what `--dry-run` lists.
    advice: Use the shorter command, with `--dry-run` first.
    evidence:
      - kind: changelog
        release: "2.1.288"
        terms: [claude project purge, claude purge]
      - kind: changelog
        release: "2.1.126"
        terms: [claude project purge, "--dry-run"]
      - kind: changelog
        release: "2.1.353"
        terms: [claude purge, deleting memory]
      - kind: changelog
        release: "2.1.311"
        terms: [claude purge, only on this computer]
      - kind: changelog
        release: "2.1.348"
        terms: [claude purge, worktrees outside the project folder]
      - kind: changelog
        release: "2.1.352"
        terms: [claude purge, sessions of another project]
