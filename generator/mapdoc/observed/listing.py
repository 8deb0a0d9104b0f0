"""One framework's part of the signature snapshot, as it is stored.

A listing is a header and then one JSON object a line, each parsed only when it is asked for.
"""

import json
from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args

from mapdoc.core.json_file import JsonFile
from mapdoc.core.source import Source
from mapdoc.findings.finding import Unreadable
from mapdoc.records.fields import NO_ENTRIES, Entries
from mapdoc.records.project import OBSERVED

FORMAT = 1
SNAPSHOT_FOLDER = f"{OBSERVED}/_signatures"

ApiKind = Literal["function", "method", "class", "attribute", "module", "absent"]

_LINE_START = '{"api":"'


class Api(NamedTuple):
    """What `mapdoc sync` found out about one name."""

    api: str
    kind: ApiKind = "attribute"
    signatures: tuple[str, ...] = ()
    """The API's signatures without `self`, the main one first.

    `...` stands for a default that has no short form.
    """
    documented: str | None = None
    """A built-in's signature in its docstring, which the real call need not accept."""
    deprecated: bool = False
    raises: bool = False
    """Whether the API is only a stub, which raises an error saying that it was removed."""
    same_as: str | None = None
    """The usual name of the very same object."""
    alias_for: str | None = None
    """Another object, which this one's docstring says it is an alias for."""
    aliases: Entries = NO_ENTRIES
    """Keyword aliases, each with the parameter that it stands for."""
    alias_sets: Entries = NO_ENTRIES
    """Defaults that change when the call uses one of `aliases`."""
    keywords: tuple[str, ...] = ()
    """Keywords that are accepted although they are neither in a signature nor aliases."""
    varargs: str | None = None
    """The list parameter whose items may also be passed one by one."""
    several_outputs: bool = False
    """Whether `out` takes several tensors."""
    listed: bool = False
    """Whether all public members of this module or class were read, so that no other exists."""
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
    return f"{SNAPSHOT_FOLDER}/{framework}.jsonl"


def listing_text(framework: str, version: str, entries: list[dict[str, Any]]) -> str:
    header = {"format": FORMAT, "framework": framework, "version": version}
    lines = [header, *sorted(entries, key=lambda entry: entry["api"])]
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)


class Listing:
    """One framework's part of the snapshot. Reading a damaged line raises `Unreadable`."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._found: dict[str, Api | None] = {}
        first_line, _, self._body = source.text.lstrip().partition("\n")
        header = self._object(first_line)
        if not (isinstance(header.get("format"), int) and isinstance(header.get("version"), str)):
            raise self._damaged(first_line)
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

    def names(self, prefix: str = "") -> list[str]:
        """The names that have a line of their own and start with `prefix`, sorted."""
        return sorted(name for name in self.lines if name.startswith(prefix))

    @cached_property
    def lines(self) -> dict[str, str]:
        """Each name's line."""
        lines = {}
        for line in filter(None, map(str.strip, self._body.split("\n"))):
            if line.startswith(_LINE_START):
                name = line[len(_LINE_START) : line.find('"', len(_LINE_START))]
            else:
                name = self._entry(line).api
            if name in lines:
                raise self._damaged(line)
            lines[name] = line
        return lines

    def _resolve(self, name: str) -> Api | None:
        """The name's own entry, or else what its module or class implies about it."""
        if name in self.lines:
            entry = self._entry(self.lines[name])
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
        return Api(name, "absent") if certain else None

    def _object(self, line: str) -> dict[str, Any]:
        try:
            return JsonFile(Source(self.source.path, line)).entries
        except Unreadable:
            raise self._damaged(line) from None

    def _entry(self, line: str) -> Api:
        fields = self._object(line)
        for key, value in fields.items():
            if not _fits(value, Api._field_defaults.get(key)) or key not in Api._fields:
                raise self._damaged(line)
            if isinstance(value, list):
                fields[key] = tuple(value)
        if "api" not in fields or fields.get("kind", "attribute") not in get_args(ApiKind):
            raise self._damaged(line)
        return Api(**fields)

    def _damaged(self, line: str) -> Unreadable:
        lines = self.source.text.split("\n")
        last = max(number for number, text in enumerate(lines) if text.strip() == line.strip())
        offset = sum(len(text) + 1 for text in lines[:last])
        message = "This line of the snapshot is damaged. Restore the file, or run `mapdoc sync`."
        return Unreadable(self.source.finding("format/invalid-value", offset, message))


def _fits(value: object, default: object) -> bool:
    """Whether a JSON value has the type of the `Api` field with this default."""
    if isinstance(default, tuple):
        return isinstance(value, list) and all(isinstance(item, str) for item in value)
    if default is NO_ENTRIES:
        return isinstance(value, dict) and all(isinstance(item, str) for item in value.values())
    return isinstance(value, bool if default is False else str)
