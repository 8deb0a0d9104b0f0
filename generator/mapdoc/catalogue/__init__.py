"""Records with everything derived from them, resolved once for all features."""
