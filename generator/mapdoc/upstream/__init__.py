"""Upstream's Markdown format: its fixed phrases, and readers for its pages and index."""
