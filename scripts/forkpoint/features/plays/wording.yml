worked: Played with a scripted model in {where}.
edited: Edited since it was last played in {where}.
unplayed: Not yet played in {where}.
broken: Failed when played in {where}.
where: "{agent} {release} ({age})"
warning: "These steps failed when we played them in {agent} {release}:"
see_runs: What that shows.

action: Card
mark_worked: Worked
mark_edited: Edited since
mark_unplayed: Not played
mark_broken: Stale
when: "{release}, {date}, {age}"
