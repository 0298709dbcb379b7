title: The size limit on instruction files
subjects: [project_doc_max_bytes]
statements:
  - seen: "0.128.0"
    recorded: 2027-01-02
    text: >-
      Codex stops loading a project's `AGENTS.md` files once they add up to {value}. `project_doc_max_bytes` changes
      that limit.
    value: 32 KiB
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/agents-md#how-codex-discovers-guidance
        terms: [project_doc_max_bytes, 32 KiB]
        note: A copy of 2026-05-04, from the page's former address.
      - kind: experiment
        name: instruction-size
        outcome: 32 KiB, set 40 KiB
