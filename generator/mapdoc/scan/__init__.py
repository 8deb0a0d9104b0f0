"""The part of the reference that applies to a user's code. The code is parsed, and never run."""
