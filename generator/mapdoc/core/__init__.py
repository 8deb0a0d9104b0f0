"""Helpers that every layer uses: source text, safe writes, the terminal, git and processes."""
