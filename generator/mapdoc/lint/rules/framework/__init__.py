"""Rules that read the signature snapshot."""
