"""Facts on a page: quotations, citations, and a page for each fact."""
