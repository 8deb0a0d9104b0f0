"""Located text, edits, safe writes, stamps, the terminal and the use of several cores."""
