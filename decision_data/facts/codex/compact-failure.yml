title: What a failed compaction leaves
subjects: [failed compaction, compaction fails]
statements:
  - since: "0.164.0"
    recorded: 2027-01-04
    text: >-
      A compaction that fails leaves no part of its summary in the conversation. Before 0.164.0 it could.
    advice: >-
      Update, then try `/compact` again. On an older release, go on from your notes in a new conversation.
    changes:
      - release: "0.155.0"
        text: Before 0.155.0, the prompt that was waiting for that compaction was not saved.
        advice: On an older release, send that prompt again.
    evidence:
      - kind: changelog
        release: "0.164.0"
        terms: [Failed compaction, partial summaries]
      - kind: changelog
        release: "0.155.0"
        terms: [Accepted prompts, compaction fails]
