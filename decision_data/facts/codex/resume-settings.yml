title: The settings of a resumed session
subjects: [permission profile when resuming, saved thread settings]
statements:
  - since: "0.148.0"
    recorded: 2027-01-04
    text: A resumed session gets back the working folder and the approval policy that it had.
    advice: Look at `/status` after you resume. The session may be allowed more than a new one would be.
    changes:
      - release: "0.149.0"
        text: Since 0.149.0, a resumed or forked session also keeps its permission profile.
        advice: To tighten an old session, use `/permissions` in it. A new default does not reach it.
      - release: "0.164.0"
        text: Before 0.164.0, your defaults could replace a session's other saved settings.
        advice: On an older release, check the model after you resume.
      - release: "0.172.0"
        text: >-
          Since 0.172.0, `codex exec resume` restores the sandbox permissions and the folder too, unless
          you override them.
        advice: Check scripts that count on a resumed run using the current folder or the default sandbox.
    evidence:
      - kind: changelog
        release: "0.148.0"
        terms: [Resumed sessions, working directory and approval policy]
      - kind: changelog
        release: "0.149.0"
        terms: [Resumed and forked threads, permission profile]
      - kind: changelog
        release: "0.164.0"
        terms: [restores saved thread settings, global defaults]
      - kind: changelog
        release: "0.172.0"
        terms: [codex exec resume, saved sandbox permissions]
