title: Compaction soon after a resume or a fork
subjects: [premature compaction]
statements:
  - since: "0.166.0"
    recorded: 2027-01-04
    text: >-
      Codex keeps its count of reasoning tokens across a resume or a fork. Before 0.166.0 it lost the
      count, and could compact too early.
    advice: Update before you resume or fork a long conversation.
    evidence:
      - kind: changelog
        release: "0.166.0"
        terms: [resume and fork, premature compaction]
