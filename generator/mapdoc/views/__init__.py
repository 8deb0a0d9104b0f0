"""Wording and view objects that every kind of page shares."""
