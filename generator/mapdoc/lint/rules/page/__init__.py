"""Rules that apply only to Markdown pages: their layout, headings and fixed phrases."""
