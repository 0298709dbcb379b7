worked: Played from start to end in {agent} {release}, {age}.
edited: Edited since it was last played, in {agent} {release}.
unplayed: Not played in {agent} yet.
broken: "These steps failed when we played them in {agent} {release}:"
broken_brief: Failed in {agent} {release}.
see_runs: What that shows.

action: Card
mark_worked: Worked
mark_edited: Edited since
mark_unplayed: Not played
mark_broken: Stale
when: "{release}, {date}, {age}"
