"""Findings as text for people, as JSON, as GitHub annotations and as counts."""

import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from unicodedata import category, east_asian_width

from mapdoc.core.source import Source
from mapdoc.core.terminal import paint, printable
from mapdoc.findings.finding import Finding, Severity, Unreadable

FORMATS = ("text", "json", "github")

# All fields but the two edits.
_JSON_KEYS = Finding._fields[:-2]
_FIX_LABELS = {"safe": " [*]", "unsafe": " [unsafe fix]", None: ""}
# How much of a source line is shown on each side of the caret.
_BEFORE, _AFTER = 40, 30
_LONGEST_MESSAGE = 600


def print_findings(findings: Sequence[Finding], form: str) -> None:
    """Print findings in one of `FORMATS`. Text also shows the source line, if it can be read."""
    if form == "json":
        print_json_rows(map(finding_data, findings))
    elif form == "github":
        sys.stdout.writelines(f"{_annotation(finding)}\n" for finding in findings)
    else:
        files = groupby(findings, attrgetter("path"))
        sys.stdout.writelines(f"{_file_text(in_file)}\n" for _, in_file in files)


def finding_data(finding: Finding) -> dict[str, object]:
    """A finding as a JSON object, in the form that all commands print."""
    return dict(zip(_JSON_KEYS, finding, strict=False), fix=_fix_kind(finding))


def print_json_rows(rows: Iterable[object]) -> None:
    """Print a JSON list with one item a line, and with control characters escaped."""
    body = ",\n".join(_escaped_json(json.dumps(row, ensure_ascii=False)) for row in rows)
    print(f"[\n{body}\n]" if body else "[]")


def print_statistics(findings: Sequence[Finding], form: str) -> None:
    counts = Counter(finding.rule for finding in findings)
    fixable = Counter(finding.rule for finding in findings if finding.fix)
    unsafe = Counter(finding.rule for finding in findings if finding.unsafe_fix)
    ranked = sorted(counts, key=lambda rule: (-counts[rule], rule))
    if form == "json":
        rows = [
            {"rule": r, "count": counts[r], "fixable": fixable[r], "unsafe_fixes": unsafe[r]}
            for r in ranked
        ]
        print(json.dumps(rows, indent=1))
        return
    for rule in ranked:
        fixes = (fixable[rule], "fixable"), (unsafe[rule], "with an unsafe fix")
        remark = ", ".join(f"{count} {words}" for count, words in fixes if count)
        print(f"{counts[rule]:6}  {rule}" + f" ({remark})" * bool(remark))


def shown_from_here(findings: list[Finding], root: Path, absolute: bool) -> list[Finding]:
    """Change the findings' paths from relative to `root` to relative to the current folder.

    With `absolute`, a file outside the current folder gets its absolute path instead.
    """
    names = {}
    for path in {finding.path for finding in findings}:
        name = path if str(root) == os.getcwd() else name_from_here(root, path)
        names[path] = os.path.abspath(name) if absolute and name.startswith("../") else name
    return [f if names[f.path] == f.path else f._replace(path=names[f.path]) for f in findings]


def name_from_here(root: Path, path: str) -> str:
    return Path(os.path.relpath(root / path)).as_posix()


def _fix_kind(finding: Finding) -> str | None:
    return "safe" if finding.fix else "unsafe" if finding.unsafe_fix else None


def _escaped_json(line: str) -> str:
    if line.isprintable():
        return line
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in line)


def _file_text(findings: Iterable[Finding]) -> str:
    shown: list[str] = []
    lines: list[str] = []
    for finding in findings:
        rule, severity, path, number, column, _, _, message, *_ = finding
        place = paint("strong", f"{printable(path)}:{number}:{column}:")
        label = paint(severity, f"{severity}[{rule}]")
        advice = printable(message[:_LONGEST_MESSAGE]) + _FIX_LABELS[_fix_kind(finding)]
        shown.append(f"{place} {label} {advice}")
        # An unreadable path may be a link that leaves the project, so its content is not shown.
        if rule == "format/unreadable":
            continue
        lines = lines or _lines(path)
        if number <= len(lines) and (line := lines[number - 1]):
            shown += source_excerpt(line, number, column, severity)
    return "\n".join(shown)


def source_excerpt(line: str, number: int, column: int, severity: Severity) -> list[str]:
    """A line of a file, and below it a caret at the column."""
    before, after = _window(line, column - 1)
    caret = paint(severity, "^" * max(_width(after[:1]), 1))
    margins = (paint("faint", f"{label:>5} |") for label in (number, ""))
    return [f"{next(margins)} {before}{after}", f"{next(margins)} {' ' * _width(before)}{caret}"]


def _window(line: str, index: int) -> tuple[str, str]:
    """The parts of a line before and after `index`, shortened to fit one terminal line."""
    start, end = max(index - _BEFORE, 0), index + _AFTER
    before, after = printable(line[start:index]), printable(line[index:end].rstrip("\r"))
    if (excess := _width(before) - _BEFORE) > 0:
        before, start = before[(excess + 1) // 2 :], 1
    return "…" * bool(start) + before, after + "…" * (len(line) > end + 1)


def _width(text: str) -> int:
    """The text's width in terminal cells, counting the escapes for unencodable characters."""
    if text.isascii():
        return len(text)
    if (encoding := sys.stdout.encoding) != "utf-8":
        text = text.encode(encoding, "backslashreplace").decode(encoding)
    return sum(map(_cells, text))


@lru_cache(maxsize=8192)
def _cells(char: str) -> int:
    return 0 if category(char) in ("Mn", "Me") else 1 + (east_asian_width(char) in "WF")


def _lines(path: str) -> list[str]:
    try:
        return Source.read(path).text.split("\n")
    except Unreadable:
        return []


def _annotation(finding: Finding) -> str:
    """The finding as a GitHub Actions workflow command.

    The message repeats the file and line, since after ten annotations GitHub shows only the log.
    """
    fields = {"file": finding.path, "line": finding.line, "col": finding.column}
    fields["title"] = finding.rule
    listed = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in fields.items())
    text = _escaped(str(finding), "") + _FIX_LABELS[_fix_kind(finding)]
    return f"::{finding.severity} {listed}::{text}"


def _escaped(text: str, reserved: str) -> str:
    return printable(re.sub(f"[%\r\n{reserved}]", lambda char: f"%{ord(char[0]):02X}", text))
