"""Importing upstream's pages and index as records."""
