"""Types of command-line arguments."""

from argparse import ArgumentTypeError


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"`{text}` is not a whole number above 0")
    return int(text)
