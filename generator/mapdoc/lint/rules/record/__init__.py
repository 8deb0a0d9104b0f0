"""Rules that read a record, or what a page says as one."""
