"""The one finding type, shared by the readers, the linter and every other check."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Edit(NamedTuple):
    """Replace `start:end` of a source's text, counted in characters, with `text`."""

    start: int
    end: int
    text: str


class Finding(NamedTuple):
    rule: str
    severity: Severity
    path: str
    line: int
    column: int
    api: str | None
    param: str | None
    message: str
    fix: Edit | None = None
    """The edit that `--fix` makes. A finding has this or `unsafe_fix`, never both."""
    unsafe_fix: Edit | None = None
    """A suggestion that may change the meaning, which only `--unsafe-fixes` applies."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.rule}: {self.message}"


class Unreadable(Exception):
    """A file that cannot be used, with the findings that say where and why."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__("\n".join(map(str, findings)))
        self.findings = findings


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence " Did you mean `x`?" to append to a message, or "" if no known word is close."""
    from difflib import get_close_matches

    known = list(known)
    near = [one for one in known if one.lower() == word.lower()]
    near = near or get_close_matches(word[:200], known, n=1)
    return f" Did you mean `{near[0]}`?" if near else ""
