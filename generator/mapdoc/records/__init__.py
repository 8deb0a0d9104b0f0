"""The record format: its model, and reading and writing it as YAML."""
