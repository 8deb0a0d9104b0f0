"""Split Markdown into headings, fences, table lines, dividers and paragraphs, with positions."""

import re
from typing import NamedTuple

from mapdoc.core.source import Located, Source, located
from mapdoc.findings.finding import Finding
from mapdoc.upstream.read.page import Fence, Heading
from mapdoc.upstream.spans import group, part, respelled

LAYOUT = "format/page-layout"

MERGE_MARKER = re.compile(r"(?:<{7}|>{7}|\|{7})(?: |$)|={7}$")
DELIMITER_ROW = re.compile(r"(?=.*-)(?=.*\|)[-|: \t]+$")
TABLE_HEADER = re.compile(r"\|.*(?:Paddle|备注)")
# Only a whole cell shows a repeated header, since a note may start with `PaddlePaddle`.
HEADER_AGAIN = re.compile(
    r"\|?+[^|]*+\|"
    r"(?:[ \t*]*+(?:(?i:paddlepaddle)|Paddle|飞桨)[ \t*]*+\||[^|]*+\|[ \t*]*+备注[ \t*]*+(?:\||$))"
)
# These lines cannot be code, so one inside a fence shows that the fence was never closed.
AFTER_FENCE = re.compile(r"```\s*[A-Za-z]|#{3,4} +(?:\[|参数映射|转写示例)")

_FENCE = re.compile(r"(`{3,}+(?!.*`)|~{3,})")
_HEADING = re.compile(r"(#{1,6})(?!#)(?:\s|$)|(#{2,6})(?!#)")
_DIVIDER = re.compile(r"-{3,}$")
_LONE_RETURN = re.compile(r"\r(?!\n)")
_BAR = re.compile(r"(?<!\\)\|")
_LINK = re.compile(r"\[(?P<name>(?>[^\]\\]|\\.)*+)\] *(?:[(（](?P<url>.*?)[)）]?$)?")
_BARE_NAME = re.compile(
    r"(?P<name>[A-Za-z][\w\\]*+(?>\.[\w\\]++)++)(?:\((?P<url>.*)\))?$", re.ASCII
)


class TableLines(NamedTuple):
    """The lines of a table, without its `|---|` row."""

    lines: list[Located]


class Divider(NamedTuple):
    line: Located


Block = Heading | Fence | TableLines | Divider | Located


def with_line_feeds(source: Source) -> Source:
    """Replace each lone carriage return, which ends a line in Markdown. Offsets stay the same."""
    text, count = _LONE_RETURN.subn("\n", source.text)
    return Source(source.path, text) if count else source


def split_blocks(source: Source, problems: list[Finding]) -> list[Block]:
    lines = _lines(source, problems)
    blocks: list[Block] = []
    index = 0
    while index < len(lines):
        line = lines[index]
        last = blocks[-1] if blocks else None
        index += 1
        if opening := _FENCE.match(line):
            fence, index = _fence(source, lines, index, opening[0], problems)
            blocks.append(fence)
        elif line[0] == "#" and (marks := _HEADING.match(line)):
            level = len(marks[1] or marks[2])
            blocks.append(Heading(level, part(line, level), line))
        elif _DIVIDER.match(line):
            blocks.append(Divider(line))
        elif isinstance(last, TableLines) and (line[0] == "|" or _is_row(line)):
            if not DELIMITER_ROW.match(line):
                last.lines.append(line)
            elif "--" in line and not _is_header(lines[index - 2], last):
                message = "A `| --- |` row belongs only below the header. Delete this one."
                problems.append(source.finding(LAYOUT, line.start, message))
        elif _starts_table(line, lines[index] if index < len(lines) else "", last):
            blocks.append(TableLines([line]))
        elif isinstance(last, Located) and source.text.count("\n", last.end, line.start) == 1:
            # Only the end is kept here, so that a long paragraph is copied once.
            last.end = line.end
        else:
            blocks.append(located(line, line.start))
    return [
        excerpt(source, block.start, block.end) if isinstance(block, Located) else block
        for block in blocks
    ]


def _is_header(line: Located, table: TableLines) -> bool:
    return line is table.lines[0] or HEADER_AGAIN.match(line) is not None


def excerpt(source: Source, start: int, end: int) -> Located:
    """The source's text at `start:end`, with CRLF turned into LF."""
    return located(source.text[start:end].replace("\r\n", "\n"), start, end)


def cells(line: Located) -> list[Located]:
    """A table line's cells. As in Markdown, a `|` splits even inside backticks."""
    pieces = _BAR.split(line) if "\\|" in line else line.split("|")
    found = []
    at = line.start
    for piece in pieces:
        value = piece.lstrip()
        found.append(located(value.rstrip(), at + len(piece) - len(value)))
        at += len(piece) + 1
    return found[not pieces[0] : len(found) - (not pieces[-1])]


def name_in(text: Located) -> Located:
    """A name without the backslashes that keep Markdown from reading its `_` and `*`."""
    return respelled(text, text.replace("\\_", "_").replace("\\*", "*"))


def read_link(text: Located) -> tuple[Located, Located | None] | None:
    """The name and URL of `[name](url)`, or of a bare dotted name."""
    link = _LINK.match(text) or _BARE_NAME.match(text)
    if link is None:
        return None
    url = None if link["url"] is None else group(text, link, "url")
    return name_in(group(text, link, "name")), url


def _lines(source: Source, problems: list[Finding]) -> list[Located]:
    """The lines that are neither blank nor merge markers, stripped."""
    lines = []
    at = 0
    in_conflict = False
    for raw in source.text.split("\n"):
        if value := raw.strip():
            marker = raw[0] in "<>=|" and MERGE_MARKER.match(value)
            if marker and (in_conflict or raw[0] in "<>"):
                if not in_conflict:
                    message = "A merge conflict is still marked here. Resolve it."
                    problems.append(source.finding("format/merge-marker", at, message))
                in_conflict = raw[0] != ">"
            else:
                lines.append(located(value, at + raw.index(value[0])))
        at += len(raw) + 1
    return lines


def _fence(
    source: Source, lines: list[Located], first: int, marks: str, problems: list[Finding]
) -> tuple[Fence, int]:
    """Read the fence whose code starts at `lines[first]`. Also returns the next line's index."""
    opening = lines[first - 1]
    end = first
    closed = False
    while end < len(lines):
        line = lines[end]
        closed = line.startswith(marks) and not line.strip(marks[0])
        if closed or (marks == "```" and AFTER_FENCE.match(line)):
            break
        end += 1
    if not closed:
        message = f"This code block is never closed. End it with a line of {marks}."
        problems.append(source.finding(LAYOUT, opening.start, message))
    code = located("", opening.end)
    if end > first:
        start = source.text.rfind("\n", 0, lines[first].start) + 1
        code = excerpt(source, start, lines[end - 1].end)
    return Fence(
        part(opening, len(marks)), code, opening.start, lines[end + closed - 1].end
    ), end + closed


def _is_row(line: str) -> bool:
    return line.count("|") - line.count("\\|") >= 2


def _starts_table(line: str, following: str, last: Block | None) -> bool:
    if "|" not in line:
        return False
    if DELIMITER_ROW.match(following) or TABLE_HEADER.match(line):
        return True
    return line[0] == "|" and isinstance(last, Heading) and last.text.startswith("参数")
