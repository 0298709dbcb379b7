title: "`AGENTS.md` in a project that you do not trust"
subjects: [untrusted projects]
statements:
  - since: "0.150.0"
    recorded: 2027-01-04
    text: Codex leaves out the `AGENTS.md` files of an untrusted project.
    advice: If Codex ignores a project's rules, check that you have trusted the folder.
    evidence:
      - kind: changelog
        release: "0.150.0"
        terms: [Untrusted projects, AGENTS.md]
