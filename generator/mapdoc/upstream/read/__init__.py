"""Reading upstream's Markdown pages and index, with positions."""
