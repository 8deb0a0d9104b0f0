"""Findings as text for people, as JSON, as GitHub annotations and as counts."""

import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from unicodedata import category, east_asian_width

from mapdoc.findings import Finding, Unreadable
from mapdoc.source import Source
from mapdoc.terminal import paint, printable

FORMATS = ("text", "json", "github")

_JSON_KEYS = Finding._fields[:-1]
_BEFORE, _AFTER = 40, 30
_LONGEST_MESSAGE = 600


def print_findings(findings: Sequence[Finding], form: str) -> None:
    """Text shows the source line where a finding's path leads to it from the current folder."""
    if form == "json":
        rows = (dict(zip(_JSON_KEYS, finding, strict=False)) for finding in findings)
        lines = [json.dumps(row, ensure_ascii=False) for row in rows]
        body = ",\n".join(_escaped_json(line) for line in lines)
        print(f"[\n{body}\n]" if body else "[]")
    else:
        blocks = map(_annotation, findings) if form == "github" else _text(findings)
        sys.stdout.write("".join(f"{block}\n" for block in blocks))


def print_statistics(findings: Sequence[Finding], form: str) -> None:
    counts = Counter(finding.rule for finding in findings)
    fixable = Counter(finding.rule for finding in findings if finding.fix)
    ranked = sorted(counts, key=lambda rule: (-counts[rule], rule))
    if form == "json":
        rows = [{"rule": r, "count": counts[r], "fixable": fixable[r]} for r in ranked]
        print(json.dumps(rows, indent=1))
        return
    for rule in ranked:
        print(f"{counts[rule]:6}  {rule}" + (f" ({fixable[rule]} fixable)" * bool(fixable[rule])))


def shown_from_here(findings: Sequence[Finding], root: Path) -> list[Finding]:
    """Findings whose paths start at `root`, in order, with paths from the current folder."""
    if root != Path.cwd():
        names = {path: name_from_here(root, path) for path in {f.path for f in findings}}
        findings = [finding._replace(path=names[finding.path]) for finding in findings]
    return sorted(findings, key=lambda f: (f.path, f.line, f.column, f.rule, f.message))


def name_from_here(root: Path, path: str) -> str:
    return Path(os.path.relpath(root / path)).as_posix()


def _escaped_json(line: str) -> str:
    if line.isprintable():
        return line
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in line)


def _text(findings: Sequence[Finding]) -> Iterator[str]:
    for finding in findings:
        place = paint("strong", f"{printable(finding.path)}:{finding.line}:{finding.column}:")
        label = paint(finding.severity, f"{finding.severity}[{finding.rule}]")
        message = printable(finding.message[:_LONGEST_MESSAGE])
        block = f"{place} {label} {message}{' [*]' * bool(finding.fix)}"
        lines = _lines(finding.path)
        if finding.line <= len(lines) and (line := lines[finding.line - 1]):
            before, after = _window(line, finding.column - 1)
            caret = " " * _width(before) + paint(finding.severity, "^" * max(_width(after[:1]), 1))
            number, blank = paint("faint", f"{finding.line:5} |"), paint("faint", "      |")
            block += f"\n{number} {before}{after}\n{blank} {caret}"
        yield block


def _window(line: str, index: int) -> tuple[str, str]:
    """The text on each side of a column, cut so that the line does not wrap under its caret."""
    start, end = max(index - _BEFORE, 0), index + _AFTER
    before, after = printable(line[start:index]), printable(line[index:end].rstrip("\r"))
    while _width(before) > _BEFORE:
        before, start = before[1:], 1
    return "…" * bool(start) + before, after + "…" * (len(line) > end + 1)


def _width(text: str) -> int:
    """Terminal cells. What the terminal cannot encode is printed as an escape, and measured so."""
    if text.isascii():
        return len(text)
    encoding = sys.stdout.encoding or "utf-8"
    return sum(map(_cells, text.encode(encoding, "backslashreplace").decode(encoding)))


@lru_cache(maxsize=8192)
def _cells(char: str) -> int:
    return 0 if category(char) in ("Mn", "Me") else 1 + (east_asian_width(char) in "WF")


@lru_cache(maxsize=1)
def _lines(path: str) -> list[str]:
    # A finding about a link that leads elsewhere must not show what is there.
    if os.path.islink(path):
        return []
    try:
        return Source.read(Path(path)).text.split("\n")
    except Unreadable:
        return []


def _annotation(finding: Finding) -> str:
    """A workflow command, escaped as the runner expects."""
    fields = {"file": finding.path, "line": finding.line, "col": finding.column}
    fields["title"] = finding.rule
    listed = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in fields.items())
    return f"::{finding.severity} {listed}::{_escaped(finding.message, '')}"


def _escaped(text: str, reserved: str) -> str:
    return printable(re.sub(f"[%\r\n{reserved}]", lambda char: f"%{ord(char[0]):02X}", text))
