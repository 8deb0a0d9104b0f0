"""A Python file or a notebook, as parsed pieces of code."""

import ast
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import decode_source
from typing import Any, NamedTuple

from mapdoc.core.json_file import JsonFile
from mapdoc.core.source import Source, read_start
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.records.libraries import TORCH_FAMILY
from mapdoc.records.naming import library_of
from mapdoc.scan.ipython import OTHER_LANGUAGES, readings

MAX_CODE_BYTES = 2 << 20
MAX_NOTEBOOK_BYTES = 64 << 20
UNREAD = "scan/unread"

# PaConvert puts six before a line that it cannot convert. A merge conflict has seven.
_PACONVERT_MARK = re.compile(r"\s*>{6}(?!>)")
_SCAN_THE_ORIGINAL = "Scan the torch original instead."
_TOO_LARGE = f"was not read: it is larger than the limit of {MAX_CODE_BYTES >> 20} MiB."


class Cell(NamedTuple):
    """A notebook's cell, or a whole Python file."""

    number: int | None
    """The cell's position among all of a notebook's cells, from 1. None for a Python file."""
    lines: list[str]
    tree: ast.Module

    @property
    def code(self) -> str:
        return "\n".join(self.lines)


def read_cells(path: str) -> tuple[list[Cell], list[Finding]]:
    """The file's cells that parse, and a finding for each part that does not."""
    faults: list[Finding] = []
    try:
        if path.lower().endswith(".ipynb"):
            cells, faults = _notebook(Source.read(path, limit=MAX_NOTEBOOK_BYTES))
        else:
            cells = [_script(path)]
    except Unreadable as error:
        return [], [unread(path, one.message, one.line, one.column) for one in error.findings]
    except OSError as error:
        return [], [unread(path, f"It cannot be read: {error.strerror}.")]
    except (SyntaxError, UnicodeError, LookupError):
        return [], [unread(path, "It is not UTF-8, nor in an encoding that it declares.")]
    if line := _line_that_shows_paddle_code(cells):
        return [], [unread(path, f"It imports Paddle and not torch. {_SCAN_THE_ORIGINAL}", line)]
    return cells, faults + [fault for cell in cells for fault in _exported_magics(path, cell)]


def unread(path: str, cause: str, line: int = 1, column: int = 1) -> Finding:
    return Finding(UNREAD, "error", path, line, column, None, None, cause)


def _line_that_shows_paddle_code(cells: list[Cell]) -> int | None:
    """The line of the first import of Paddle, unless torch is imported too."""
    if not any("paddle" in cell.code for cell in cells):
        return None
    lines: dict[str, int] = {}
    for cell in cells:
        for node in ast.walk(cell.tree):
            if isinstance(node, ast.Import):
                modules = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                modules = [node.module]
            else:
                continue
            for module in modules:
                lines.setdefault(library_of(module), 1 if cell.number else node.lineno)
    return None if lines.keys() & TORCH_FAMILY else lines.get("paddle")


def _exported_magics(path: str, cell: Cell) -> Iterator[Finding]:
    """A finding for each magic, such as `%time`, in a script exported from a notebook.

    The export puts the magic's code in a string, where it cannot be scanned.
    """
    if "_magic(" not in cell.code:
        return
    for node in ast.walk(cell.tree):
        match node:
            case ast.Call(
                ast.Attribute(_, "run_line_magic" | "run_cell_magic"), [_, _, *_] as parts
            ):
                name, arguments, *body = (str(getattr(part, "value", "")) for part in parts)
                magic = f"%%{name} {arguments}\n{body[0]}" if body else f"%{name} {arguments}"
                if "(" in next(readings(magic)):
                    cause = (
                        f"The code that `%{name}` runs is in a string. Scan the notebook instead."
                    )
                    yield unread(path, cause, node.lineno, node.col_offset + 1)


def _script(path: str) -> Cell:
    data = read_start(path, MAX_CODE_BYTES + 1)
    # Decoding shortens line ends, so the start of a larger file could pass for a whole one.
    if len(data) > MAX_CODE_BYTES:
        raise Unreadable(unread(path, f"It {_TOO_LARGE}"))
    return _parsed(path, None, decode_source(data))


def _notebook(source: Source) -> tuple[list[Cell], list[Finding]]:
    file = JsonFile(source)
    entries = file.entries.get("cells")
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise file.refusal("A notebook of format 4 has a list of `cells`.", "cells")
    if _kernel_language(file.entries) in OTHER_LANGUAGES:
        return [], []
    cells = []
    faults: list[Finding] = []
    for number, entry in enumerate(entries, 1):
        parts = entry.get("source", "")
        code = "".join(map(str, parts)) if isinstance(parts, list) else str(parts)
        if entry.get("cell_type") not in ("markdown", "raw"):
            try:
                cells.append(_notebook_cell(source.path, number, re.sub("\r\n?", "\n", code)))
            except Unreadable as error:
                faults += error.findings
    return cells, faults


def _kernel_language(notebook: dict[str, Any]) -> str | None:
    match notebook:
        case {"metadata": {"kernelspec": {"language": str(language)}}}:
            return language.lower()
    return None


def _notebook_cell(path: str, number: int, code: str) -> Cell:
    if _byte_length(code) > MAX_CODE_BYTES:
        raise Unreadable(unread(path, f"Cell {number} {_TOO_LARGE}"))
    with suppress(Unreadable):
        return _parsed(path, number, code)
    errors = []
    for python in readings(code):
        try:
            return _placed_in(code.split("\n"), _parsed(path, number, python))
        except Unreadable as error:
            errors.append(error)
    raise errors[0]


def _placed_in(lines: list[str], cell: Cell) -> Cell:
    """Shift the cell's nodes to their columns in `lines`, the text before magics were removed."""
    cut = list(map(_bytes_cut, lines, cell.lines))
    for node in ast.walk(cell.tree):
        if isinstance(node, ast.expr | ast.stmt) and node.end_lineno and node.end_col_offset:
            node.col_offset += cut[node.lineno - 1]
            end = node.end_col_offset + cut[node.end_lineno - 1]
            node.end_col_offset = min(end, _byte_length(lines[node.end_lineno - 1]))
    return cell._replace(lines=lines)


def _bytes_cut(whole: str, plain: str) -> int:
    """How many bytes were cut from the start of the line `whole` to give `plain`."""
    is_autocall = whole.lstrip().startswith("/") and not plain.lstrip().startswith("/")
    # An autocall gained a bracket at its end.
    return _byte_length(whole) - _byte_length(plain) + is_autocall


def _byte_length(code: str) -> int:
    """The length in bytes, which is how `ast` counts columns."""
    return len(code.encode(errors="replace"))


def _parsed(path: str, number: int | None, code: str) -> Cell:
    where = f"Cell {number}" if number else "It"
    line = column = 1
    try:
        with warnings.catch_warnings(action="ignore"):
            return Cell(number, code.split("\n"), ast.parse(code))
    except SyntaxError as error:
        line, column = error.lineno or 1, error.offset or 1
        cause = f"{where} is not Python {sys.version_info[0]}.{sys.version_info[1]}: {error.msg}."
        cause += " If it is written for a newer Python, run mapdoc with that one."
        if any(map(_PACONVERT_MARK.match, code.split("\n"))):
            cause = f"{where} is PaConvert's output, with its `>>>>>>` marks. {_SCAN_THE_ORIGINAL}"
    except (RecursionError, MemoryError):
        cause = f"{where} is nested too deeply."
    except ValueError as error:
        cause = f"{where} was not read: {error}."
    raise Unreadable(unread(path, cause, line, column))
