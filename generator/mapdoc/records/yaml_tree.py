"""Parsing YAML into a tree whose strings keep their offsets. Numbers and booleans stay text."""

import re
from collections.abc import Callable
from typing import Any

import yaml
from yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from mapdoc.core.errors import CannotRun
from mapdoc.core.source import Located, Source, located
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.records.yaml_errors import explain

MAX_DEPTH = 32
MAX_ALIASED_CHARACTERS = 1 << 20

_TOO_DEEP = f"Nesting is limited to {MAX_DEPTH} levels."
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_TEXT_TAG = "tag:yaml.org,2002:str"
# The anchor and the tag that may stand before a value.
_NAMES = r"(?:[&!]\S*\s+(?:#.*\s+)*)+"
_MARK = "\u3000-\u303f\uff00-\uffef"
_HAN = "\u4e00-\u9fff"
_NEEDLESS_SPACE = f"(?<=[{_HAN}]) (?=[{_HAN}])|(?<=[{_MARK}]) | (?=[{_MARK}])"


class Items(list["Node"]):
    __slots__ = ("end", "start")
    start: int
    end: int


class Table(dict[Located, "Node"]):
    __slots__ = ("end", "start")
    start: int
    end: int


Node = Located | Items | Table | None


def parse_tree(source: Source, findings: list[Finding]) -> Node:
    """Parse the file's YAML into a tree. Raises `Unreadable` if it is not one valid document.

    A repeated key keeps its first value, and adds a finding to `findings`.
    """
    if not hasattr(yaml, "CBaseLoader"):
        raise CannotRun(
            "this PyYAML was built without libyaml, which mapdoc needs. Install one of its wheels: "
            "`pip install --force-reinstall --only-binary :all: pyyaml`."
        )
    try:
        return _TreeBuilder(source, findings).document()
    except yaml.YAMLError as error:
        # libyaml reads ahead, so it can meet its own, higher, limit before the builder meets ours.
        if isinstance(error, yaml.MarkedYAMLError) and "nesting" in (error.problem or ""):
            offset = error.problem_mark.index if error.problem_mark else 0
            raise Unreadable(source.finding("format/limit", offset, _TOO_DEEP)) from None
        raise Unreadable(explain(source, error)) from None


class _TreeBuilder:
    def __init__(self, source: Source, findings: list[Finding]) -> None:
        self.source = source
        self.findings = findings
        self.next_event: Callable[[], Any] = yaml.CBaseLoader(source.text).get_event
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """Each YAML anchor's node, with its length and nesting depth once aliases are expanded."""
        self.deepest = 0
        self.aliased = 0

    def document(self) -> Node:
        self.next_event()
        if type(self.next_event()) is not DocumentStartEvent:
            return None
        root = self.node(self.next_event(), 0)
        self.next_event()
        while type(following := self.next_event()) is DocumentStartEvent:
            if self.node(self.next_event(), 0) is not None:
                message = "A second document starts here. Give each one a file of its own."
                raise self.refusal("format/syntax", following, message)
            self.next_event()
        return root

    def node(self, event: "yaml.Event", depth: int) -> Node:
        if type(event) is ScalarEvent and event.anchor is None:
            # Most of a file is plain words on one line, so this path skips `scalar` for speed.
            value = event.value
            start, end = event.start_mark.index, event.end_mark.index  # type: ignore[union-attr]
            if event.style or end - start != len(value) or value in _NULLS:
                return self.scalar(event)
            word = Located(value)
            word.start, word.end = start, end
            return word
        if type(event) is AliasEvent:
            return self.alias(event, depth)
        if depth > MAX_DEPTH:
            raise self.refusal("format/limit", event, _TOO_DEEP)
        assert isinstance(event, (ScalarEvent, MappingStartEvent, SequenceStartEvent))
        aliased_before, deepest_before = self.aliased, self.deepest
        self.deepest = depth
        node: Node
        if isinstance(event, ScalarEvent):
            node = self.scalar(event)
        elif isinstance(event, MappingStartEvent):
            node = self.table(event, depth + 1)
        else:
            node = self.items(event, depth + 1)
        if event.anchor:
            written = 1 if node is None else node.end - node.start + 1
            size = written + self.aliased - aliased_before
            self.anchors[event.anchor] = node, size, self.deepest - depth
        if deepest_before > self.deepest:
            self.deepest = deepest_before
        return node

    def table(self, opening: "yaml.Event", depth: int) -> Table:
        table = Table()
        next_event, node = self.next_event, self.node
        while type(event := next_event()) is not MappingEndEvent:
            key = node(event, depth)
            if not isinstance(key, Located):
                message = "A key must be a word. Put text that starts with `{` or `[` in quotes."
                raise self.refusal("format/syntax", event, message)
            value = node(next_event(), depth)
            if key in table:
                message = f"`{key}` is given twice in this block. Keep one."
                self.findings.append(
                    self.source.finding("format/duplicate-key", key.start, message)
                )
            else:
                table[key] = value
        table.start, table.end = _start(opening), _end(event)
        return table

    def items(self, opening: "yaml.Event", depth: int) -> Items:
        items = Items()
        while type(event := self.next_event()) is not SequenceEndEvent:
            items.append(self.node(event, depth))
        items.start, items.end = _start(opening), _end(event)
        return items

    def scalar(self, event: ScalarEvent) -> Located | None:
        value, style = event.value, event.style
        start, end = _start(event), _end(event)
        if event.tag not in (None, _TEXT_TAG):
            message = "YAML drops a first word that starts with `!`. Put the whole value in quotes."
            raise self.refusal("format/syntax", event, message)
        if (event.tag or event.anchor) and (
            named := re.compile(_NAMES).match(self.source.text, start)
        ):
            start = min(named.end(), end)
        if not style:
            if value in _NULLS:
                return None
        elif style in "|>":
            start = self.source.text.find("\n", start, end) + 1 or end
            value = value.rstrip("\n")
        else:
            start, end = start + 1, end - 1
        scalar = located(value, start, end)
        if style != "|" and self.source.text.find("\n", start, end) >= 0:
            return self.unfolded(scalar)
        return scalar

    def unfolded(self, scalar: Located) -> Located:
        """The scalar without the spaces that YAML put between folded lines of Chinese."""
        offsets = self.source.offsets(scalar)

        def joined(space: re.Match[str]) -> str:
            index = space.start()
            gap = self.source.text[offsets[max(index - 1, 0)] : offsets[index + 1]]
            return "" if "\n" in gap else " "

        return located(re.sub(_NEEDLESS_SPACE, joined, scalar), scalar.start, scalar.end)

    def alias(self, event: AliasEvent, depth: int) -> Node:
        if event.anchor not in self.anchors:
            message = f"A plain value cannot start with `*`. Write '*{event.anchor}' in quotes."
            raise self.refusal("format/syntax", event, message)
        node, size, height = self.anchors[event.anchor]
        self.deepest = max(self.deepest, depth + height)
        if self.deepest > MAX_DEPTH:
            raise self.refusal("format/limit", event, _TOO_DEEP)
        self.aliased += size
        if self.aliased > MAX_ALIASED_CHARACTERS:
            message = f"Aliases may repeat at most {MAX_ALIASED_CHARACTERS:,} characters in a file."
            raise self.refusal("format/limit", event, message)
        return node

    def refusal(self, rule: str, event: "yaml.Event", message: str) -> Unreadable:
        return Unreadable(self.source.finding(rule, _start(event), message))


def _start(event: "yaml.Event") -> int:
    return event.start_mark.index  # type: ignore[union-attr]


def _end(event: "yaml.Event") -> int:
    return event.end_mark.index  # type: ignore[union-attr]
