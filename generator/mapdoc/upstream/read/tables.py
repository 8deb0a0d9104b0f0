"""Read a parameter table."""

import re

from mapdoc.core.source import Located, Source, located
from mapdoc.findings.finding import Finding
from mapdoc.upstream.claims import note_claims
from mapdoc.upstream.read.blocks import LAYOUT, cells, name_in
from mapdoc.upstream.read.page import PageTable, TableRow
from mapdoc.upstream.spans import group

_NAME = re.compile(r"<[^<>]*>|([^<,，、`]+)")
_BOLD = re.compile(r"\*\*(\w+)\*\*")
_HEADER = re.compile("paddlepaddle|paddle$|备注$", re.IGNORECASE)
_NO_NAME = "-—–－ "


def read_table(source: Source, lines: list[Located], problems: list[Finding]) -> PageTable:
    first = cells(lines[0])
    header = tuple(first) if any(_HEADER.match(cell) for cell in first[1:]) else ()
    rows = [_row(source, line, problems) for line in lines[bool(header) :]]
    return PageTable(header, tuple(rows), lines[0].start)


def _row(source: Source, line: Located, problems: list[Finding]) -> TableRow:
    written = cells(line)
    torch, paddle, note = (*written, *[located("", line.end)] * 3)[:3]
    if len(written) != 3:
        advice = (
            " Write a `|` in a note as `&#124;`, outside backticks." if len(written) > 3 else ""
        )
        message = f"This row has {len(written)} cells, not 3.{advice}"
        problems.append(source.finding(LAYOUT, line.start, message))
        if len(written) > 3:
            note = located(source.text[note.start : written[-1].end].rstrip(), note.start)
    is_returns = "返回" in torch or ("返回" in paddle and not torch.strip(_NO_NAME))
    claims = note_claims(note)
    return TableRow(line, tuple(written), _names(torch), _names(paddle), note, claims, is_returns)


def _names(cell: Located) -> tuple[Located, ...]:
    if cell.isidentifier() and cell.isascii():
        return (cell,)
    names = []
    for match in _NAME.finditer(cell):
        if match[1] and match[1].strip(_NO_NAME):
            name = group(cell, match, 1)
            bold = _BOLD.fullmatch(name)
            names.append(name_in(group(name, bold, 1) if bold else name))
    return tuple(names)
