"""What was measured on the real frameworks: the signature snapshot and the evidence."""
