changes:
  # What changed
  feeds: Atom feeds
  everything: everything
  none: No changes are recorded.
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
  unread: "Not read, so changes there may be missing: {releases}."
  none_read: "{agent}: we have not read its release notes in full, so changes may be missing."
  stretch: "{first} to {last}"
  feed_title: "{site}: changes"
  agent_feed_title: "{site}: changes in {agent}"

  # The reader's version
  your_version: Your version
  count_all: "Recorded changes: {count}."
  count_since: "Recorded changes since {version}: {count}."
  pick_agent: Choose above what this is a version of.
  not_a_version: Write the whole version, like {newest}.
  too_new: "{version} is newer than any release that we know of. The newest is {newest}."

  # Advice that has gone stale
  wrong: "Wrong: “{claim}”"
  stale_since: Stale since
  not_true_in: Not true in
  holds_now: What holds now
