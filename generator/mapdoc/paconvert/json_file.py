"""A JSON object, with the place of each key."""

import json
import re
from typing import Any, NamedTuple

from mapdoc.core.json_errors import json_cause
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding, Unreadable

MAX_BYTES = 16 << 20
MAX_DEPTH = 20

# An unclosed string also matches, so that the scan never starts over inside it.
_TOKEN = re.compile(r'("(?:[^"\\]++|\\.)*+"?)(\s*+:)?|[][{}]')


class JsonFile(NamedTuple):
    source: Source
    entries: dict[str, Any]
    offsets: dict[tuple[str, ...], int]
    """Where each key stands, by the keys that lead to it."""
    repeats: list[Finding]

    def offset(self, *keys: str) -> int:
        """Where the key stands, or else the nearest key around it."""
        while keys and keys not in self.offsets:
            keys = keys[:-1]
        return self.offsets.get(keys, 0)


def read_json(source: Source) -> JsonFile:
    """Raises `Unreadable`. Of a repeated key the last counts, as it does for PaConvert."""
    try:
        # No rule needs a number's exact digits, and `int` refuses very long ones.
        entries = json.loads(source.text, parse_int=float)
    except RecursionError:
        entries = None  # The scan below says where.
    except json.JSONDecodeError as error:
        message = f"This is not JSON: {json_cause(error)}."
        raise Unreadable(source.finding("format/syntax", error.pos, message)) from None
    offsets, repeats = _scan_keys(source)
    if not isinstance(entries, dict):
        message = "The file must hold one object whose keys are API names."
        raise Unreadable(source.finding("format/type", 0, message))
    return JsonFile(source, entries, offsets, repeats)


def _scan_keys(source: Source) -> tuple[dict[tuple[str, ...], int], list[Finding]]:
    offsets: dict[tuple[str, ...], int] = {}
    repeats = []
    path: list[str] = []
    siblings: list[dict[str, int]] = []
    for token in _TOKEN.finditer(source.text):
        at = token.start()
        if token[2]:
            key = path[-1] = json.loads(token[1]) if "\\" in token[1] else token[1][1:-1]
            if (first := siblings[-1].setdefault(key, at)) != at:
                message = (
                    f"`{key[:200]}` is also on line {source.position(first)[0]}. "
                    "PaConvert silently takes the last."
                )
                repeats.append(source.finding("format/duplicate-key", at, message))
            offsets[tuple(path)] = at
        elif token[0] in ("{", "["):
            path.append("")
            siblings.append({})
            if len(path) > MAX_DEPTH:
                message = f"The nesting is deeper than the limit of {MAX_DEPTH} levels."
                raise Unreadable(source.finding("format/limit", at, message))
        elif not token[1]:
            path.pop()
            siblings.pop()
    return offsets, repeats
