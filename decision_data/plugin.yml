description: Go on, compact, clear, fork or rewind? The verdict for this session, with the lines to type.

size: {question: size, tokens: 250000, percent: 60, over: heavy, under: light}
away:
  question: away
  seconds: 3600
  over: [saved, unsaved, unsure]
  ask: Are the plan and decisions in files?
  labels: {saved: "Yes", unsaved: "No, some of it is only in the chat"}
  first_means: the plan and decisions are in files
  under: "no"
  offers: {filed: "Rules, plan, decisions in files"}
uncommitted: commit
saving_limits: It lasts two weeks, without ignored files or submodules.

usual:
  label: Same task, at a pause
  when: at a pause
  answers: {next: same, state: pause}

moves:
  continue: {next: same}
  compact: {next: same, size: heavy}
  clear: {next: new}
  fork: {next: try}
  rewind: {next: undo}
  delegate: {next: search}
  finish-step: {state: mid-step}

compaction:
  claude-code: {cap: claude-code/auto-compact-window, buffer: claude-code/auto-compact-buffer}
  codex: {share: codex/auto-compact-point, usable: codex/usable-window}
  gemini-cli: {share: gemini-cli/auto-compact-point}
  copilot-cli: {share: copilot-cli/auto-compact-point}

windows:
  - {models: claude-, tokens: 200000, facts: claude-code/auto-compact-200k}
  - {models: gemini-, tokens: 1048576, facts: gemini-cli/context-window}

# A name may end in a date. A model that is not here gets no break-even.
models:
  opus-5-6: claude-opus-5-6(-\d{8})?
  opus-5-5: claude-opus-5-5(-\d{8})?
  opus-5: claude-opus-5(-\d{8})?
  sonnet-5-6: claude-sonnet-5-6(-\d{8})?
  sonnet-5-5: claude-sonnet-5-5(-\d{8})?
  sonnet-5: claude-sonnet-5(-\d{8})?
  sonnet-4-6: claude-sonnet-4-6(-\d{8})?
  fable-5-2: claude-fable-5-2(-\d{8})?
  haiku-5-5: claude-haiku-5-5(-\d{8})?
  haiku-4-5: claude-haiku-4-5(-\d{8})?
  gpt-low: gpt-6\.1-(sol|terra)
  # The sources disagree on GPT-6.2.
  gpt: gpt-(5\.6|6|6\.3)(-[a-z]+)?
  gemini: gemini-[\d.]+-pro(-[a-z]+)*
  gemini-other: gemini-[\d.]+-flash(-[a-z]+)*

caches: {5m: 300, 1h: 3600}

data_loss:
  - {fact: claude-code/rewind-data-loss, fixed: ["2.1.353", "2.1.348", "2.1.346", "2.1.333", "2.1.330"]}
  - {fact: claude-code/purge, fixed: ["2.1.353", "2.1.352"]}
  - {fact: claude-code/resume-restores-history, fixed: "2.1.352"}
  - {fact: claude-code/background-session, fixed: "2.1.352"}
  - {fact: claude-code/subagent-resume, fixed: "2.1.349"}
  - {fact: claude-code/hang-restart, fixed: "2.1.336"}
  - {fact: claude-code/rewind-empty-prompt, fixed: "2.1.326"}
  - {fact: claude-code/transcript-local-gc, fixed: "2.1.323"}
  - {fact: claude-code/clear-keeps-jobs, fixed: "2.1.319"}
