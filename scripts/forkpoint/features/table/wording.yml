tick: Tick what is true
save: Save first
resume: Pick the work up again
way_back: To go back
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

item: Item
unknown: Unknown
no_evidence: No evidence yet.
