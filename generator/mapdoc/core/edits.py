"""Applying edits to a text."""

from collections.abc import Iterable

from mapdoc.findings.finding import Edit


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Insertions at one place keep their order. An edit that starts inside another is left out."""
    parts: list[str] = []
    cursor = 0
    for start, end, replacement in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if start >= cursor:
            parts += text[cursor:start], replacement
            cursor = end
    return "".join(parts) + text[cursor:]
