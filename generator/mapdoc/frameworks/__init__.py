"""The real frameworks: taking the signature snapshot, and writing records from it."""
