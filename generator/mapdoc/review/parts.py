"""A page's HTML, cut into the smallest parts that read well alone: rows, paragraphs, code."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from typing import NamedTuple

from markupsafe import escape

from mapdoc.review.marks import TAG

_VOID = ("br", "hr", "img", "input", "wbr")
_CONTAINERS = ("div", "ul", "ol", "li", "table", "tbody", "details")
_BLOCKS = (*_CONTAINERS, "p", "pre", "h2", "h3", "summary", "thead", "tr")
# A label and its code belong together.
_LABELLED_CODE = re.compile(r'<div class="(code|signature) ')
# The "3 more" summary of a folded list is skipped, since any edit to the list changes it.
_MORE_SUMMARY = "<summary data-label"
_NAME = re.compile(r"</?(\w*)")


class _Element(NamedTuple):
    start_tag: str
    name: str
    children: "list[_Element | str]"

    @property
    def end_tag(self) -> str:
        return "" if self.name in _VOID or self.start_tag.endswith("/>") else f"</{self.name}>"

    @property
    def html(self) -> str:
        inner = (child if isinstance(child, str) else child.html for child in self.children)
        return self.start_tag + "".join(inner) + self.end_tag


class Part(NamedTuple):
    html: str
    heading: str
    """The text of the heading above the part."""
    ancestors: tuple[_Element, ...] = ()
    """The elements around the part, which the style sheet's selectors need."""

    @property
    def text(self) -> str:
        return TAG.sub("", self.html)


def site_parts(fragment: str) -> list[Part]:
    parts, heading = [], ""
    for element, ancestors in _leaves(_parse(fragment), ()):
        part = Part(element.html, heading, ancestors)
        if element.name in ("h2", "h3"):
            heading = unescape(part.text)
        parts.append(part)
    return parts


def markdown_parts(lines: list[str]) -> list[Part]:
    parts, heading, in_fence = [], "", False
    for line in lines:
        parts.append(Part(f'<div class="review-line">{escape(line)}</div>', heading))
        in_fence ^= line.lstrip().startswith("```")
        if line.startswith("#") and not in_fence:
            heading = line.lstrip("# ").partition("](")[0].removeprefix("[" * ("](" in line))
    return parts


def joined(parts: Sequence[Part]) -> str:
    """The HTML of the parts, wrapped in their ancestors. Table rows get their table's header."""
    pieces = []
    opened: list[_Element] = []
    for part in (*parts, Part("", "")):
        pairs = zip(opened, part.ancestors, strict=False)
        shared = sum(ours is theirs for ours, theirs in pairs)
        pieces += [element.end_tag for element in reversed(opened[shared:])]
        for element in part.ancestors[shared:]:
            pieces += [element.start_tag, *(one.html for one in _headers(element))]
        pieces.append(part.html)
        opened = list(part.ancestors)
    return "".join(pieces)


def _parse(html: str) -> _Element:
    """Parse HTML from mapdoc's own templates, which close every element. Skip hidden spans."""
    stack = [_Element("", "", [])]
    for piece in filter(None, TAG.split(html)):
        name = _NAME.match(piece)
        if not name:
            stack[-1].children.append(piece)
        elif piece.startswith("</"):
            stack.pop()
        else:
            element = _Element(piece, name[1], [])
            if piece != "<span hidden>":
                stack[-1].children.append(element)
            if element.end_tag:
                stack.append(element)
    return stack[0]


def _leaves(
    parent: _Element, ancestors: tuple[_Element, ...]
) -> Iterator[tuple[_Element, tuple[_Element, ...]]]:
    """Each element that is not split further, with its ancestors."""
    for child in parent.children:
        if (
            isinstance(child, str)
            or child.name == "thead"
            or child.start_tag.startswith(_MORE_SUMMARY)
        ):
            continue
        if not _holds_only_blocks(child):
            yield child, ancestors
        elif child.name == "details":  # Dropped, since it would hide a mark while closed.
            yield from _leaves(child, ancestors)
        else:
            yield from _leaves(child, (*ancestors, child))


def _holds_only_blocks(element: _Element) -> bool:
    if element.name not in _CONTAINERS or _LABELLED_CODE.match(element.start_tag):
        return False
    return all(
        child.isspace() if isinstance(child, str) else child.name in _BLOCKS
        for child in element.children
    )


def _headers(table: _Element) -> Iterator[_Element]:
    return (one for one in table.children if isinstance(one, _Element) and one.name == "thead")
