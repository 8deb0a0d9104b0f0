"""Upstream's pages and index, as records that a person would be glad to edit."""
