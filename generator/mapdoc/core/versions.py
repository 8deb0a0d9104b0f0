"""Comparing version numbers."""

import re


def release_order(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,9}", version)))
