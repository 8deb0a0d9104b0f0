"""One file's findings, and the exceptions that its record makes with `ignore`."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from mapdoc.catalogue.load import Catalogue
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding
from mapdoc.records.model import Record
from mapdoc.records.project import Project

Ignore = tuple[str, int, int]
"""A rule that a record ignores, and the line and column where it says so."""


class Result(NamedTuple):
    path: str
    api: str | None
    findings: list[Finding]
    ran: frozenset[str]
    """The rules that were checked. Only an exception to one of these can be stale."""
    ignores: tuple[Ignore, ...] = ()


def ignores_of(record: Record, source: Source) -> tuple[Ignore, ...]:
    """An entry with no reason excuses nothing."""
    return tuple(
        (str(rule), *source.position(source.offset(rule)))
        for rule, reason in record.ignore.items()
        if reason.strip()
    )


def without_ignored(result: Result) -> Result:
    """Drop what the record ignores, and report each `ignore` that excuses nothing."""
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


def foreign_results(
    project: Project, catalogue: Catalogue, findings: Iterable[Finding], rules: Iterable[str]
) -> list[Result]:
    """The findings of another command, which ran `rules` on `catalogue`, less what is ignored."""
    by_path = defaultdict(list)
    for finding in findings:
        by_path[finding.path].append(finding)
    ran = frozenset(rules)
    results = []
    for mapping in catalogue.mappings.values():
        source = project.read(mapping.path) if mapping.record.ignore else None
        ignores = ignores_of(mapping.record, source) if source else ()
        result = Result(mapping.path, mapping.api, by_path.pop(mapping.path, []), ran, ignores)
        results.append(without_ignored(result))
    return results + [Result(path, None, rest, ran) for path, rest in by_path.items()]
