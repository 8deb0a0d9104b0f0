"""Reading a JSON object, with the offset of each key and plain messages for common errors."""

import json
import re
from functools import cached_property
from typing import Any

from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding, Unreadable

MAX_DEPTH = 20

# An unclosed string also matches, so that the scan never starts over inside it.
_TOKEN = re.compile(r'("(?>[^"\\]++|\\.)*+"?)(\s*+:)?|[][{}]')


class JsonFile:
    """A file that holds one JSON object, which is parsed into `entries`.

    Any other content raises `Unreadable`. `advice` is appended to that error's message, and `rule`,
    if given, is the rule name that it is reported under. With `allow_repeats` a repeated key is no
    error: the last value counts, and `repeats` holds a finding for each repeat.
    """

    def __init__(
        self, source: Source, advice: str = "", rule: str = "", *, allow_repeats: bool = False
    ) -> None:
        self.source, self._advice, self._rule = source, advice, rule
        self._needs_scan = allow_repeats
        try:
            value = json.loads(source.text, object_pairs_hook=self._object, parse_int=_number)
        except RecursionError:
            value, self._needs_scan = None, True  # The scan reports where it is too deep.
        except json.JSONDecodeError as error:
            offset = _error_offset(error)
            cause = f"This is not valid JSON: {_cause(error, offset)}."
            raise Unreadable(self._finding("format/syntax", offset, cause)) from None
        self.repeats = self._scan[1] if self._needs_scan else []
        if self.repeats and not allow_repeats:
            raise Unreadable(self.repeats[0])
        if not isinstance(value, dict):
            raise Unreadable(self._finding("format/type", 0, "The file must hold one object."))
        self.entries: dict[str, Any] = value

    def offset(self, *keys: str) -> int:
        """The offset of the nested key at the path `keys`, or else of its nearest parent."""
        offsets = self._scan[0]
        while keys and keys not in offsets:
            keys = keys[:-1]
        return offsets.get(keys, 0)

    def refusal(self, cause: str, *keys: str) -> Unreadable:
        """The error for a wrong value under `keys`."""
        return Unreadable(self._finding("format/type", self.offset(*keys), cause))

    def _finding(self, rule: str, offset: int, cause: str) -> Finding:
        return self.source.finding(self._rule or rule, offset, f"{cause} {self._advice}".rstrip())

    def _object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        entries = dict(pairs)
        self._needs_scan |= len(entries) < len(pairs)
        return entries

    @cached_property
    def _scan(self) -> tuple[dict[tuple[str, ...], int], list[Finding]]:
        """The offset of each key by its path, and a finding for each repeated key.

        This is slower than parsing, so it is done only on demand.
        """
        offsets: dict[tuple[str, ...], int] = {}
        repeats = []
        path: list[str] = []
        siblings: list[dict[str, int]] = []
        for token in _TOKEN.finditer(self.source.text):
            at = token.start()
            if token[2]:
                key = path[-1] = json.loads(token[1]) if "\\" in token[1] else token[1][1:-1]
                if (first := siblings[-1].setdefault(key, at)) != at:
                    line = self.source.position(first)[0]
                    cause = f"`{key[:200]}` is given twice: it is also on line {line}."
                    repeats.append(self._finding("format/duplicate-key", at, cause))
                offsets[tuple(path)] = at
            elif token[0] in ("{", "["):
                path.append("")
                siblings.append({})
                if len(path) > MAX_DEPTH:
                    cause = f"The nesting is deeper than the limit of {MAX_DEPTH} levels."
                    raise Unreadable(self._finding("format/limit", at, cause))
            elif not token[1]:
                path.pop()
                siblings.pop()
        return offsets, repeats


def _number(digits: str) -> float:
    """Parse an integer. A very long one becomes a float, as `int` refuses thousands of digits."""
    return int(digits) if len(digits) < 100 else float(digits)


def _error_offset(error: json.JSONDecodeError) -> int:
    """The offset of a JSON syntax error, the same in every version of Python.

    A trailing comma is reported at the closing bracket after it.
    """
    if error.msg.startswith("Illegal trailing comma"):  # Python 3.13 and later point at the comma.
        return len(error.doc) - len(error.doc[error.pos + 1 :].lstrip())
    return error.pos


def _cause(error: json.JSONDecodeError, offset: int) -> str:
    """Say in plain words why the JSON does not parse."""
    before, after = error.doc[:offset].rstrip(), error.doc[offset:]
    if after.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return "a merge conflict is unresolved"
    if not after:
        return "the file ends too early" if before else "the file is empty"
    if before.endswith(",") and after[0] in "]}":
        return "a comma stands before this closing bracket"
    return error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
