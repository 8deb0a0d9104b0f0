"""The site: what pages there are, and the Sphinx build that makes them."""
