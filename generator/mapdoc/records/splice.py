"""Changing a YAML file's data while leaving the rest of its text, comments too, as it is."""

import json
from collections.abc import Iterator
from typing import Any

from mapdoc.core.edits import apply_edits
from mapdoc.core.source import Source
from mapdoc.findings.finding import Edit
from mapdoc.records.writer import dump_yaml
from mapdoc.records.yaml_tree import Items, Node, Table, parse_tree


def spliced(source: Source, old: Any, new: Any) -> Source:
    """Edit the YAML in `source`, which holds the data `old`, so that it holds `new`.

    Keys may be added, removed and changed. A list may have its items changed, or else gain some.
    Other edits may be missed, so the caller must parse the result to check it.
    """
    line_end = "\r\n" if "\r\n" in source.text else "\n"
    edits = _Splicer(source.text).edits(parse_tree(source, []), old, new)
    edits = (edit._replace(text=edit.text.replace("\n", line_end)) for edit in edits)
    return Source(source.path, apply_edits(source.text, edits))


class _Splicer:
    def __init__(self, text: str) -> None:
        self.text = text

    def edits(self, node: Node, old: Any, new: Any, flow: bool = False) -> Iterator[Edit]:
        if old == new or node is None:
            return
        if isinstance(node, Table):
            yield from self._table(node, old, new)
        elif isinstance(node, Items):
            lists = (data if isinstance(data, list) else [data] for data in (old, new))
            yield from self._items(node, *lists)
        else:
            yield self._scalar(node.start, node.end, new, flow)

    def _scalar(self, start: int, end: int, value: Any, flow: bool) -> Edit:
        if self.text[start - 1] in "'\"":
            return Edit(start - 1, end + 1, _as_flow(value))
        if self.text[start - 1] == "\n":  # The lines of a `|` or `>` block.
            old = self.text[start:end].rstrip()
            return Edit(start + len(old) - len(old.lstrip()), start + len(old), value)
        plain = dump_yaml({"key": value}).removeprefix("key: ").rstrip()
        return Edit(start, end, _as_flow(value) if flow else plain)

    def _table(self, table: Table, old: dict[str, Any], new: dict[str, Any]) -> Iterator[Edit]:
        flow = self._is_flow(table)
        keys = {str(key): key for key in table}
        first = previous = next(iter(keys.values()), None)
        for name, value in new.items():
            if name in keys:
                previous = keys[name]
                yield from self.edits(table[previous], old.get(name), value, flow)
            elif first and previous and old.get(name) != value:
                end = self._end(table[previous] or previous)
                if flow:
                    yield Edit(end, end, f", {name}: {_as_flow(value)}")
                else:
                    yield self._lines_after(end, {name: value}, self._column(first.start))
        for name in old.keys() - new.keys():
            yield self._deletion(keys[name].start, self._end(table[keys[name]]), flow)

    def _items(self, items: Items, old: list[Any], new: list[Any]) -> Iterator[Edit]:
        flow = self._is_flow(items)
        if len(old) == len(new):
            for node, was, now in zip(items, old, new, strict=False):
                yield from self.edits(node, was, now, flow)
            return
        if flow or not items or items[0] is None:
            return
        dash = self.text.rfind("-", 0, items[0].start)
        column, kept = self._column(dash), 0
        for item in new:
            if old[kept : kept + 1] == [item]:
                kept += 1
            else:
                above = self._end(items[kept - 1]) if kept else self._trimmed(dash)
                yield self._lines_after(above, [item], column)

    def _lines_after(self, offset: int, data: Any, column: int) -> Edit:
        end = self._line_end(offset)
        lines = dump_yaml(data).splitlines()
        return Edit(end, end, "".join(f"\n{' ' * column}{line}" for line in lines))

    def _deletion(self, start: int, end: int, flow: bool) -> Edit:
        if flow:
            return Edit(self.text.rfind(",", 0, start), end, "")
        comment = self.text[end : self._line_end(end)].lstrip()
        if comment:
            return Edit(start, self._line_end(end) - len(comment), "")
        above = self.text.rfind("\n", 0, start)
        return Edit(above - (self.text[above - 1] == "\r"), self._line_end(end), "")

    def _is_flow(self, node: Table | Items) -> bool:
        return self.text[node.start] in "[{"

    def _end(self, node: Node) -> int:
        """The offset just after a node's text. Unlike `node.end`, it excludes comments below."""
        if isinstance(node, (Table, Items)) and not self._is_flow(node):
            children = [*node.values(), *node] if isinstance(node, Table) else node
            return max(map(self._end, children))
        if node is None:
            return 0
        quoted = isinstance(node, str) and self.text[node.start - 1] in "'\""
        return self._trimmed(node.end + quoted)

    def _trimmed(self, offset: int) -> int:
        while offset and self.text[offset - 1].isspace():
            offset -= 1
        return offset

    def _line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end - (self.text[end - 1] == "\r")

    def _column(self, offset: int) -> int:
        return offset - self.text.rfind("\n", 0, offset) - 1


def _as_flow(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
