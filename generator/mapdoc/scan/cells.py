"""A Python file or a notebook, as parsed pieces of code."""

import ast
import re
import sys
import warnings
from importlib.util import decode_source
from typing import NamedTuple

from mapdoc.core.json_file import JsonFile
from mapdoc.core.source import Source, read_start
from mapdoc.findings.finding import Finding, Unreadable

MAX_CODE_BYTES = 2 << 20
MAX_NOTEBOOK_BYTES = 64 << 20

_TIMED = re.compile(r"^([ \t]*)(%time(?:it)?[ \t]+)(?=[^-\s])", re.MULTILINE)
# A line for the shell or for IPython, with the lines that continue it.
_MAGIC = re.compile(r"^([ \t]*)(?:(?:\w+ *= *)?[%!](?:.*\\\n)*.*|\?.*|[\w.]+\?+)$", re.MULTILINE)
_OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture|prun|writefile +\S+\.py\b)")


class Cell(NamedTuple):
    """A notebook's cell, or a whole Python file."""

    number: int | None
    """Among all of a notebook's cells, from 1."""
    lines: list[str]
    tree: ast.Module


def read_cells(path: str) -> tuple[list[Cell], list[Finding]]:
    """What parses, and a finding for each part that does not."""
    try:
        if path.lower().endswith(".ipynb"):
            return _notebook(Source.read(path, limit=MAX_NOTEBOOK_BYTES))
        return [_parsed(path, None, decode_source(read_start(path, MAX_CODE_BYTES + 1)))], []
    except Unreadable as error:
        return [], list(error.findings)
    except OSError as error:
        return [], [unread(path, f"It cannot be read: {error.strerror}.")]
    except (SyntaxError, UnicodeError, LookupError):
        return [], [unread(path, "It is not UTF-8, nor in an encoding that it declares.")]


def unread(path: str, cause: str, line: int = 1, column: int = 1) -> Finding:
    return Finding("scan/unread", "warning", path, line, column, None, None, cause)


def _notebook(source: Source) -> tuple[list[Cell], list[Finding]]:
    file = JsonFile(source)
    entries = file.entries.get("cells")
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise file.refusal("A notebook of format 4 has a list of `cells`.", "cells")
    cells = []
    faults: list[Finding] = []
    for number, entry in enumerate(entries, 1):
        parts = entry.get("source", "")
        code = "".join(map(str, parts)) if isinstance(parts, list) else str(parts)
        if entry.get("cell_type") == "code" and not _OTHER_LANGUAGE.match(code):
            try:
                cells.append(_notebook_cell(source.path, number, re.sub("\r\n?", "\n", code)))
            except Unreadable as error:
                faults += error.findings
    return cells, faults


def _notebook_cell(path: str, number: int, code: str) -> Cell:
    try:
        return _parsed(path, number, code)
    except Unreadable:
        # Each stand-in keeps the lines and columns of the Python around it.
        plain = _TIMED.sub(lambda found: found[1] + "0;".ljust(len(found[2])), code)
        plain = _MAGIC.sub(lambda found: f"{found[1]}pass" + "\n" * found[0].count("\n"), plain)
        return _parsed(path, number, plain)._replace(lines=code.split("\n"))


def _parsed(path: str, number: int | None, code: str) -> Cell:
    where = f"Cell {number}" if number else "It"
    line = column = 1
    try:
        if len(code.encode(errors="replace")) > MAX_CODE_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_CODE_BYTES >> 20} MiB")
        with warnings.catch_warnings(action="ignore"):
            return Cell(number, code.split("\n"), ast.parse(code))
    except SyntaxError as error:
        line, column = error.lineno or 1, error.offset or 1
        cause = f"{where} is not Python {sys.version_info[0]}.{sys.version_info[1]}: {error.msg}."
        cause += " If it is written for a newer Python, run mapdoc with that one."
    except (RecursionError, MemoryError):
        cause = f"{where} is nested too deeply."
    except ValueError as error:
        cause = f"{where} was not read: {error}."
    raise Unreadable(unread(path, cause, line, column))
