"""The website: its pages, its search index and downloads, and the Sphinx build that writes them."""
