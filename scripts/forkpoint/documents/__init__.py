"""Other people's Markdown, MDX, HTML and reStructuredText, read into one model of blocks."""
