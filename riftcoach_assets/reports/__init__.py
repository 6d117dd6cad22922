"""A review's pages, as Markdown and HTML."""
