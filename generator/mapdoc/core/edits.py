"""Applying edits to a text."""

from collections.abc import Iterable

from mapdoc.findings.finding import Edit


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Return `text` with the edits made.

    Insertions at the same offset keep their order. An edit that starts inside an earlier one is
    skipped.
    """
    parts: list[str] = []
    cursor = 0
    for start, end, replacement in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if start >= cursor:
            parts += text[cursor:start], replacement
            cursor = end
    return "".join(parts) + text[cursor:]
