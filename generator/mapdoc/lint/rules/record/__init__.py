"""Rules that check a record. Most also check a Markdown page, once it is read into a record."""
