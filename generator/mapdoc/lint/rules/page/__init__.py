"""Rules that read a Markdown page's own form."""
