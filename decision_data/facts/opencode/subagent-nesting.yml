title: Subagents of subagents
subjects: [subagent_depth]
statements:
  - since: "1.18.2"
    recorded: 2027-01-04
    text: >-
      By default a subagent cannot start another. The setting `subagent_depth` allows more levels, if that
      subagent is also allowed the `task` tool.
    advice: >-
      Raise `subagent_depth` if an agent of yours hands work on to another.
    evidence:
      - kind: experiment
        name: subagent-depth
        outcome: "1"
      - kind: experiment
        name: subagent-depth-setting
        outcome: top 1, permitted 2, experimental 1
      - kind: changelog
        release: "1.18.2"
        terms: [nested subagents by default, subagent_depth]
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      By default a subagent cannot start another. The setting `experimental.subagent_depth` allows more levels.
    conditions: >-
      OpenCode 1 needs `subagent_depth` at the top, and the `task` tool allowed for that subagent. OpenCode 2
      ignores the setting there.
    advice: >-
      When you upgrade, move the setting under `experimental`.
    evidence:
      - kind: experiment
        name: subagent-depth
        outcome: "1"
      - kind: experiment
        name: subagent-depth-setting
        outcome: top 1, permitted 1, experimental 2
        note: On 1.19.5 it gives “top 1, permitted 2, experimental 1”.
