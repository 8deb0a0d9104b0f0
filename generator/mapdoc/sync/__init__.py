"""Taking the signature snapshot, and bringing records up to date with it."""
