"""A new record from the signature snapshot."""
