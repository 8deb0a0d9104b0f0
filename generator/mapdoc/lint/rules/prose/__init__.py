"""Rules that read running text, in records and pages alike."""
