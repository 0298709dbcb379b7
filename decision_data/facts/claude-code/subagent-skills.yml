title: Giving a subagent skills
subjects: [preload, preloaded skills]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Every skill listed under `skills` in the definition of a subagent was loaded in full when it
      started.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#preload-skills-into-subagents
        terms: ["full content of each listed skill"]
  - since: "2.1.295"
    recorded: 2027-01-02
    text: >-
      Up to 32 skills listed under `skills` in the definition of a subagent are loaded in full when it
      starts.
    conditions: >-
      A subagent that has the Skill tool can still run the others.
    advice: >-
      List only the skills that the subagent always needs.
    evidence:
      - kind: changelog
        release: "2.1.295"
        terms: ["preload at most 32 skills"]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#preload-skills-into-subagents
        terms: ["full content of each listed skill"]
