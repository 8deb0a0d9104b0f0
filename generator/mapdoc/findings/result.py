"""One file's findings, and the exceptions that its record makes with `ignore`."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding
from mapdoc.findings.reported import reading

Ignore = tuple[str, int, int]
"""A rule that a record ignores, with the line and column of that `ignore` entry."""


class Result(NamedTuple):
    path: str
    api: str | None
    findings: list[Finding]
    ran: frozenset[str]
    """The rules that were checked. An `ignore` or baseline entry for any other is never stale."""
    ignores: tuple[Ignore, ...] = ()
    readable: bool = True
    """False if the file could not be read. Its findings then say why, and no rule has run."""


def unreadable(path: str, findings: Iterable[Finding]) -> Result:
    return Result(path, None, list(findings), frozenset(), readable=False)


def ignores_of(ignore: Mapping[str, str], source: Source) -> tuple[Ignore, ...]:
    """The entries of a record's `ignore` that count: those that give a reason.

    The rules in `reading.NAMES`, such as a syntax error, cannot be ignored.
    """
    return tuple(
        (str(rule), *source.position(source.offset(rule)))
        for rule, reason in ignore.items()
        if reason.strip() and rule not in reading.NAMES
    )


def without_ignored(result: Result) -> Result:
    """Drop the findings that the record ignores, and add one for each unused `ignore` entry."""
    if not result.ignores:
        return result
    ignored = {rule for rule, _, _ in result.ignores}
    idle = (ignored & result.ran) - {finding.rule for finding in result.findings}
    kept = [finding for finding in result.findings if finding.rule not in ignored]
    for rule, line, column in result.ignores:
        if rule in idle:
            message = f"`{rule}` finds nothing in this record. Delete this exception."
            place = (result.path, line, column, result.api, None)
            kept.append(Finding("format/stale-ignore", "error", *place, message))
    return result._replace(findings=kept)
