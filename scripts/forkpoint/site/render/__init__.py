"""Turn a page, and the calls in it, into HTML and into its Markdown mirror."""
