"""Rendering records as upstream's Markdown pages, index and JSON export."""
