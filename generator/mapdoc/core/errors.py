"""The error that ends a command."""


class CannotRun(Exception):
    """The tool could not do its job. The message says why and what to do; the exit code is 2."""
