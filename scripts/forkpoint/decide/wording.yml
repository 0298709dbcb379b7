table:
  tick: Tick what is true
  save: Save first
  resume: Pick the work up again
  way_back: To go back
  more: What you keep and lose
  unfold: Show all of it
  for_agent: in {agent}
  warning: Warning
  safe_way: See the safe steps.
  keys: Press
  menu: Choose
  in: "In {agents}:"

  # The conditions of a step, in the mirror
  only_in: Only in {agents}.
  only_if: Only if {these}.
  unless: Not if {these}.
  and: and
  or: or
  any_tick: one of the cases below is true
  is: "{question} is {answer}"
  add: "{conditions} Add: {sentence}"
  drop: "If {these}, leave out: {sentence}"

  lost: Lost
  kept: Kept
  partly: Partly
  undo: Undo
  cost: Cost
  trap: Trap
  guide: Guide
  sources: Sources ({count})
  see_sources: See the sources ({count}).
  no_sources: No evidence is cited. This is our advice.
  actions: Actions
  situation: You want to
  move: Move
  you_lose: You lose

  item: Item
  unknown: Unknown
  no_evidence: No evidence yet.

flow:
  choose: What you use
  your_answers: Your answers
  change: Change an answer
  restart: Start again
  advice: Our advice
  "yes": "yes"
  "no": "no"

  # In the mirror
  questions: Questions
  rules: Rules
  sheets: "For the exact steps under each rule, fetch one sheet: {sheets}."
  first_match: These are our advice. Take the first rule that matches.

skill:
  download: Download `SKILL.md`
  or_fetch: Or fetch and install it with one command.
  then_copy: Then run this in the folder that you saved it to.
  then_lines: Below that, paste the lines that apply to you.
  download_rules: Download the rules with all the lines

  # In the files
  limits: While you save
  questions:
  measure: What to measure
  answers: "Answers: {answers}."
  tools: Measuring the session
  ask_the_plugin: The person can type `{line}` for a measured verdict with its steps.
  lines: Lines
  lines_in: Lines in {agent}
  cases:
  newer_copy: The evidence, and a newer copy of this file, are in {guide}.
  the_guide: the guide

sheet:
  section: All the rules and lines on one sheet
  title: Rules and lines for {agent}
  other_cases: "Other steps apply if: {cases}."
  rest: The reasons, the way back and the sources are in {flow}.
  the_flow: the whole flow
  rules: Our advice. Take the first that matches, then the steps that it numbers.
  steps: Steps
  sentences: What (more) stands for
  add_sentences: (more)

plays:
  worked: Played with a scripted model in {where}.
  edited: Edited since it was last played in {where}.
  unplayed: Not yet played in {where}.
  broken: Failed when played in {where}.
  where: "{agent} {release} ({age})"
  warning: "These steps failed when we played them in {agent} {release}:"
  words_unchecked: That does not check its words on what is kept and lost.
  see_runs: What that shows.

