"""Running records against the real frameworks."""
