"""Looking one mapping up from a terminal."""
