"""The uses of torch in one file."""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from mapdoc.findings.finding import Finding
from mapdoc.reading.expressions import Expressions
from mapdoc.reading.reference import Reference
from mapdoc.reading.signs import FileSigns
from mapdoc.reading.statements import Statements
from mapdoc.reading.uses import JudgedUse, UseReader
from mapdoc.scan.cells import read_cells, unread

# Python's default limit plus room for mapdoc's frames, so that any file that Python runs parses.
_LIMIT_FOR_PARSING = 1100
# A sum is as deep as it is long, and each level takes a few frames. Python 3.11 parses 3,000
# levels, and has no guard for its C stack but this limit. Later versions parse more, and have one.
_LIMIT_FOR_WALKING = 25_000 if sys.version_info < (3, 12) else 1_000_000


class ScannedFile(NamedTuple):
    uses: list[JudgedUse]
    faults: list[Finding]


def scan_file(reference: Reference, path: str, *, fixes_quiet: bool = True) -> ScannedFile:
    with _recursion_limit(_LIMIT_FOR_PARSING):
        cells, faults = read_cells(path)
    expressions = Expressions(reference)
    statements = Statements(expressions)
    if len(cells) > 1:  # Cells are run in any order, so a later one's imports count too.
        tops = (statement for cell in cells for statement in cell.tree.body)
        statements.run([each for each in tops if isinstance(each, ast.Import | ast.ImportFrom)])
    # All are read before any is judged, as a later cell may show what becomes of a result.
    read = []
    for cell in cells:
        expressions.sites = []
        with _deep_walk(path, faults):
            statements.run(cell.tree.body)
            read.append((cell, expressions.sites))
    uses: list[JudgedUse] = []
    reader = partial(UseReader, expressions, fixes_quiet=fixes_quiet, signs=FileSigns(expressions))
    for (number, lines, _), sites in read:
        expressions.sites = sites
        with _deep_walk(path, faults):
            uses += reader(lines, path, number).uses()
    faults, reference.faults = faults + reference.faults, []
    return ScannedFile(sorted(uses, key=lambda use: use.place), faults)


@contextmanager
def _deep_walk(path: str, faults: list[Finding]) -> Iterator[None]:
    try:
        with _recursion_limit(_LIMIT_FOR_WALKING):
            yield
    except RecursionError:
        faults.append(unread(path, "It is nested too deeply."))


@contextmanager
def _recursion_limit(limit: int) -> Iterator[None]:
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, before))
    try:
        yield
    finally:
        sys.setrecursionlimit(before)
