"""`mapdoc scan`: report the mappings that a user's code needs. The code is parsed, never run."""
