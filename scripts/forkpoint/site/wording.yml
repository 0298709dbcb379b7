mirror_pointer: "All pages: {index}. On the web: {page}"

# The filter that narrows a page to one of the things that the guide covers
filter_label: Show for
filter_all: All

# What scripts say
script_copy: Copy
script_copied: Copied
script_copy_failed: Failed
script_copy_by_hand: Could not copy. Select the text instead.
script_other_agent: "This page is about {covered}. You chose {chosen}."
script_search_loading: Loading the search. Keep typing.
script_search_found: "Best {count}, in order."
script_search_no_fit: No page fits that well. These are the nearest; try other words.
script_search_nothing: Nothing found. Try other words.
script_search_failed: The search did not load. Type to try again.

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
theme_index: "The index of this site, with every page as Markdown:"
theme_not_found: Page not found
theme_not_found_help: Try the search, or start from the home page.
