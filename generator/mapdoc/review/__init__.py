"""`mapdoc review`: read a change from git, and report what it does to the mappings."""
