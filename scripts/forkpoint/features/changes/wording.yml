changes:
  # What changed
  feeds: Atom feeds
  everything: everything
  none: No changes are recorded.
  section_released: Changed in a release
  section_noticed: You may have this already
  about_noticed: We noticed it by the release that is named, and do not know when it began.
  section_notes: Changed in this guide
  earlier_released: "Earlier changes in {agent}: {releases}"
  earlier_noticed: "Noticed earlier in {agent}: {releases}"
  earlier_notes: Earlier changes in this guide, page {number}
  note: Note
  in_release: "{agent} {release}"
  by_release: "{agent} {release} or earlier"
  before: Before
  after: After
  about: About
  change: Change
  conditions: Conditions
  advice: Our advice
  no_longer_true: No longer true
  changed_again: It changed again by {release}.
  later: Later
  refined: We added to this at {release}.
  read: "{agent}: we read the release notes from {releases}."
  gaps: Some were not read, so changes may be missing
  unread: "Not read, so changes there may be missing: {releases}."
  none_read: "{agent}: we have not read its release notes in full, so changes may be missing."
  stretch: "{first} to {last}"
  feed_title: "{site}: changes"
  agent_feed_title: "{site}: changes in {agent}"

  # The reader's version
  your_version: Your version
  count_all: "Changes shown: {count}."
  count_since: "Recorded changes since {version}: {count}."
  count_noticed: You may already have {count} more, set apart below.
  more_below: Earlier ones are linked at the end of the list.
  pick_agent:
  not_a_version: Write the whole version, like {newest}.
  too_new: "{version} is newer than any release that we know of. The newest is {newest}."

  # Advice that has gone stale
  wrong: "Wrong: “{claim}”"
  stale_since: Stale since
  not_true_in: Not true in
  holds_now: What holds now
  more_stale: More stale advice on {agent}, page {number}
