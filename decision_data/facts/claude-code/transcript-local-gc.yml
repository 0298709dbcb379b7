title: Trimming the transcript of a script
subjects: [CLAUDE_CODE_TRANSCRIPT_LOCAL_GC]
statements:
  - seen: "2.1.323"
    recorded: 2027-01-02
    text: >-
      Setting `CLAUDE_CODE_TRANSCRIPT_LOCAL_GC` lets Claude Code trim a large transcript file, so the file
      may no longer hold the whole history.
    conditions: >-
      A translated copy of the docs says that it applies to `claude -p` and the Agent SDK, and removes
      what came before a compaction.
    changes:
      - release: "2.1.323"
        text: Before 2.1.323, trimming could also drop messages that it should have kept.
        advice: Update, or leave the variable unset.
    advice: Leave it unset if you may want to look up what a compaction dropped.
    evidence:
      - kind: changelog
        release: "2.1.323"
        terms: [CLAUDE_CODE_TRANSCRIPT_LOCAL_GC, being trimmed]
      - kind: changelog
        release: "2.1.296"
        terms: [CLAUDE_CODE_TRANSCRIPT_LOCAL_GC, large transcript file]
      - kind: report
        url: https://code.claude.com/docs/zh-CN/env-vars
        terms: [CLAUDE_CODE_TRANSCRIPT_LOCAL_GC]
        note: Read in an excerpt of a third party's undated copy of this page.
