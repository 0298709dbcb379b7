title: Reopening a session
subjects: [/resume, --continue]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      `/resume` lists your sessions and brings back the one that you pick. `copilot --continue` reopens
      this folder's latest.
    changes:
      - release: "1.0.35"
        recorded: 2027-01-04
        text: Before 1.0.35, `--continue` took the latest session of any folder.
        advice: On an older release, pick the session with `--resume`.
      - release: "1.0.52"
        recorded: 2027-01-04
        text: Since 1.0.52, a session resumes in the folder that it was saved in.
        advice: Add `-C` and a folder to go on somewhere else.
    evidence:
      - kind: changelog
        release: "1.0.35"
        terms: [--continue prefers resuming sessions]
      - kind: changelog
        release: "1.0.52"
        terms: [resume in their saved working directory]
      - kind: experiment
        name: new-carries
        outcome: instructions; job runs; all resumed
      - kind: experiment
        name: continue-latest
        outcome: latest
      - kind: experiment
        name: continue-in-folder
        outcome: "this folder; lists both"
      - kind: experiment
        name: resume-elsewhere
        outcome: saved-folder
