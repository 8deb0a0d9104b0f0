"""One framework's part of the signature snapshot, as it is stored.

A listing is a header and then one JSON object a line, sorted by name, so that a look-up is a
binary search of the text and parses one line.
"""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal, NamedTuple, get_args

from mapdoc.core.source import Source
from mapdoc.findings.finding import Unreadable
from mapdoc.records.fields import NO_ENTRIES, Entries
from mapdoc.records.project import OBSERVED

FORMAT = 1

Kind = Literal["function", "method", "class", "attribute", "module", "absent"]

_LINE_START = '{"api":"'
_BLANK = re.compile(r"\s*")


class Api(NamedTuple):
    """What a name was found to be."""

    api: str
    kind: Kind = "attribute"
    signatures: tuple[str, ...] = ()
    """The main one first, without `self`. `...` stands for a default that has no short form."""
    documented: str | None = None
    """A built-in's signature in its docstring, which the real call need not accept."""
    deprecated: bool = False
    raises: bool = False
    """The name resolves, but a call only says that it was removed."""
    same_as: str | None = None
    """The usual name of the very same object."""
    alias_for: str | None = None
    """Another object, which this one's docstring says it is an alias for."""
    aliases: Entries = NO_ENTRIES
    """Further keywords, each with the parameter that it stands for."""
    alias_sets: Entries = NO_ENTRIES
    """Defaults that change when the call uses one of `aliases`."""
    keywords: tuple[str, ...] = ()
    """Keywords that are accepted although they are neither in a signature nor aliases."""
    varargs: str | None = None
    """The list parameter whose items may also be passed one by one."""
    several_outputs: bool = False
    """`out` takes several tensors."""
    listed: bool = False
    """Every public member was looked at, so one that has no entry does not exist."""
    unread: tuple[str, ...] = ()
    """Members that exist but have no entry, such as what a module imports."""
    base: str | None = None
    """The class whose entries stand for the members that this one inherits."""

    @property
    def usable(self) -> bool:
        return self.kind != "absent" and not self.raises

    @property
    def is_callable(self) -> bool:
        return self.kind in ("function", "method", "class")


def listing_path(framework: str) -> str:
    return f"{OBSERVED}/_signatures/{framework}.jsonl"


def listing_text(framework: str, version: str, entries: list[dict[str, Any]]) -> str:
    header = {"format": FORMAT, "framework": framework, "version": version}
    lines = [header, *sorted(entries, key=lambda entry: entry["api"])]
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)


class Listing:
    """One framework's part of the snapshot. A damaged line raises `Unreadable` when it is met."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._found: dict[str, Api | None] = {}
        top = self._after_blanks(0)
        self._first = self._next(top)
        self._last = len(source.text)
        while source.text[self._last - 1 : self._last].isspace():
            self._last -= 1
        if (marker := source.text.find("\n<<<<<<<")) >= 0:
            raise self._damaged(marker + 1)
        header = self._object(top)
        if not (isinstance(header.get("format"), int) and isinstance(header.get("version"), str)):
            raise self._damaged(0)
        if header["format"] != FORMAT:
            message = f"This mapdoc reads format {FORMAT}, not {header['format']}. Upgrade mapdoc."
            raise Unreadable(source.finding("format/version", 0, message))
        self.version: str = header["version"]

    def find(self, name: str) -> Api | None:
        if name not in self._found:
            self._found[name] = None  # Ends the search if damaged entries lead in a circle.
            try:
                self._found[name] = self._resolve(name)
            except Unreadable:
                del self._found[name]
                raise
        return self._found[name]

    def names(self, prefix: str = "") -> Iterator[str]:
        """The names that have a line of their own and start with `prefix`, sorted."""
        start = self._seek(prefix)
        while start < self._last and (name := self._name(start)).startswith(prefix):
            yield name
            start = self._next(start)

    def lines(self) -> Iterator[tuple[str, str]]:
        """Each name with its line."""
        lines = self.source.text[self._first : self._last].split("\n")
        return zip(self.names(), filter(None, map(str.rstrip, lines)), strict=False)

    def _resolve(self, name: str) -> Api | None:
        start = self._seek(name)
        if start < self._last and self._name(start) == name:
            entry = self._entry(start)
            usual = entry.same_as and self.find(entry.same_as)
            return usual._replace(api=name, same_as=entry.same_as) if usual else entry
        owner_name, _, member = name.rpartition(".")
        owner = self.find(owner_name) if owner_name else None
        if owner is None or member in owner.unread:
            return None
        if elsewhere := owner.same_as or owner.base:
            found = self.find(f"{elsewhere}.{member}")
            if found and found.kind != "absent":
                return found._replace(api=name)
            if found is None:
                return None
        certain = owner.kind == "absent" or (owner.listed and not member.startswith("_"))
        if certain and self._disorder is not None:
            raise self._damaged(self._disorder)
        return Api(name, "absent") if certain else None

    @cached_property
    def _disorder(self) -> int | None:
        """Where a line is repeated or out of order, so that a search could miss a name."""
        text = self.source.text
        names = re.findall(r'\n\{"api":"([^"]*)', text)
        wrong = next((later for name, later in pairwise(names) if name >= later), None)
        return None if wrong is None else text.rfind(f'\n{_LINE_START}{wrong}"') + 1

    def _seek(self, name: str) -> int:
        """Where the first line starts whose name does not sort before `name`."""
        text, low, high = self.source.text, self._first, self._last
        while low < high:
            middle = (low + high) // 2
            if text[middle].isspace():
                middle = low + max(len(text[low:middle].rstrip()) - 1, 0)
            start = text.rfind("\n", 0, middle) + 1
            if self._name(start) < name:
                low = self._next(start)
            else:
                high = start
        return low

    def _next(self, start: int) -> int:
        return self._after_blanks(self._end(start))

    def _after_blanks(self, offset: int) -> int:
        blank = _BLANK.match(self.source.text, offset)
        return blank.end() if blank else offset

    def _end(self, start: int) -> int:
        end = self.source.text.find("\n", start)
        return len(self.source.text) if end < 0 else end

    def _name(self, start: int) -> str:
        text, first = self.source.text, start + len(_LINE_START)
        if not text.startswith(_LINE_START, start):
            raise self._damaged(start)
        return text[first : text.find('"', first)]

    def _object(self, start: int) -> dict[str, Any]:
        try:
            value = json.loads(self.source.text[start : self._end(start)])
        except (ValueError, RecursionError):
            value = None
        if not isinstance(value, dict):
            raise self._damaged(start)
        return value

    def _entry(self, start: int) -> Api:
        fields = self._object(start)
        for key, value in fields.items():
            if not _fits(value, Api._field_defaults.get(key)) or key not in Api._fields:
                raise self._damaged(start)
            if isinstance(value, list):
                fields[key] = tuple(value)
        if fields.get("kind", "attribute") not in get_args(Kind):
            raise self._damaged(start)
        return Api(**fields)

    def _damaged(self, offset: int) -> Unreadable:
        message = "This line of the snapshot is damaged. Restore the file, or run `mapdoc sync`."
        return Unreadable(self.source.finding("format/invalid-value", offset, message))


def _fits(value: object, default: object) -> bool:
    if isinstance(default, tuple):
        return isinstance(value, list) and all(isinstance(item, str) for item in value)
    if default is NO_ENTRIES:
        return isinstance(value, dict) and all(isinstance(item, str) for item in value.values())
    return isinstance(value, bool if default is False else str)
