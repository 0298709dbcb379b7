plays:
  action: Card
  mark_worked: Worked
  mark_edited: Edited since
  mark_unplayed: Not played
  mark_broken: Stale
  when: "{release}, {date}, {age}"
