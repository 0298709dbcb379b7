site:
  mirror_pointer: "All pages: {index}. On the web: {page}"

  # The choice of one of the things that the guide covers
  filter_label: Show for

  # What scripts say
  script_copy: Copy
  script_copied: Copied
  script_copy_failed: Failed
  script_copy_by_hand: Could not copy. Select the text instead.
  script_other_agent: "This page is about {covered}, not {chosen}."
  script_other_agents: Other agents ({count})
  script_your_agent: "{agent} (yours)"
  script_nothing_for: We have nothing on this for {agent}.
  script_search_loading: Loading the search. Keep typing.
  script_search_found: "Best {count}, in order."
  script_search_no_fit: No page fits. Those below only share some of your words, and may be about another problem.
  script_search_nothing: Nothing found. Try other words.
  script_search_failed: The search did not load. Check your connection, then press Enter.

  # The `forkpoint` theme
  theme_language: en
  theme_skip: Skip to the content
  theme_sections: Sections
  theme_menu: Menu
  theme_scheme: Switch between light and dark
  theme_search: Search
  theme_search_hint: Ask, or paste an error
  theme_close: Close
  theme_breadcrumb: Breadcrumb
  theme_section_pages: Pages in this section
  theme_contents: On this page
  theme_view_mirror: View as Markdown
  theme_copy_mirror: Copy as Markdown
  theme_feed: Atom feed
  feed_of_all: All changes
  feed_of_one: "Changes in {name}"
  theme_index_label: Index for machines
  theme_index: "For AI tools: the index of this site, with every page as Markdown, is in"
  theme_not_found: Page not found
  theme_not_found_help: Try the search, or start from the home page.

  # A citation, and a fact's standing in brief
  sources: Sources
  source: source
  standing_basis: "{agent} {release} {kind}"
  standing_no_release: "{agent} {kind}, release unknown"
  standing_without_releases: "{agent} {kind}"
  behind_none: the latest release that we know of
  behind_one: at least one release ago
  behind_many: at least {count} releases ago
  kind_docs: docs
  kind_changelog: changelog
  kind_experiment: experiment
  kind_run: run
  kind_source: code
  kind_report: report
  kind_silent: not in docs
  kind_partial: run in part
  release_inferred: "{release} (inferred)"
  mark_stale: stale
  mark_review: under review
  unverified: unverified
  mark_partial: partly checked
  mark_old: old evidence

  # A fact's standing, in full
  confirmed_docs: Confirmed in the docs of {release}.
  confirmed_changelog: Confirmed in the release notes, which were read up to {release}.
  confirmed_experiment: Confirmed by an experiment on {release}.
  confirmed_run: Confirmed by one run of {release}.
  confirmed_source: Read in the code of {release}.
  confirmed_report: A third party's report, read at {release}.
  confirmed_silent: Not mentioned in the docs of {release}.
  confirmed_partial: Only part of it was run, on {release}.
  why_inferred: The copy that was read names no release, so we inferred one.
  not_verified: Not yet verified. It was written for {release}.
  not_verified_no_release: Not yet verified.
  unknown_release: an unknown release of {agent}
  evidence_date: That evidence dates from {date}.
  notes_skipped: "Releases on the way whose notes were not read: {count}."
  age_none: We know of no release after {newest}.
  age_one: At least one release has come out since, {newest}.
  age_many: At least {count} releases have come out since, up to {newest}.
  age_unknown: The newest release that we know of is {newest}.
  check_ok: The latest check found its evidence unchanged.
  check_review: The latest check found something that we have not read yet.
  check_stale: Its evidence has changed, or a new run contradicts it. Do not rely on it.
  check_unknown: The latest check could not read its evidence.
  check_unchecked: No check can verify this kind of evidence again.

  # The standing of several facts
  several_same: The main facts about {agent} were confirmed on {release}, {age}.
  several_current: The main facts were confirmed on {releases}, the latest that we know of.
  several_oldest: The oldest evidence for {agent} is from {release}, {age}.
  several_without_releases: Confirmed for {agent}.
  several_no_release: "Facts whose evidence is of no known release: {count}."
  several_partial: "Facts that were run only in part: {count}."
  several_unverified: "Facts not yet verified: {count}."

  # llms.txt
  llms_about: Each page below is Markdown.
  llms_citations: A link named source leads to a claim's evidence. Any doubt about it follows in bold.
  llms_data: "All the data as JSON: {address}."
  llms_feed: "Changes as Atom: {address}."
  llms_start: Start here
  llms_more: More indexes

  # No longer shown. A project may still set them.
  filter_all:
  filter_beside:
