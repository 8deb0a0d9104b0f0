"""Which findings a change adds, fixes or hides. Those that it leaves alone are old debt."""

import re
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import NamedTuple

from mapdoc.findings.baseline import Baseline
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.findings.result import Result, without_ignored
from mapdoc.records.project import Project
from mapdoc.review.pairing import pair_up
from mapdoc.review.revision import Revision

# A message may name a line, an API or a file, and each of those can move.
_MESSAGE_PART = re.compile(r"line \d+|\b\w++(?:[./-]\w+)+")


Lint = Callable[[Sequence[Project], set[str], Sequence[list[str]]], list[list[Result]]]
"""From both sides, the changed paths and each side's pages to each side's results."""


class Linted(NamedTuple):
    reported: list[Finding]
    excepted: list[Finding]
    """Found, but let off by `ignore` or the baseline."""


class FindingChanges(NamedTuple):
    added: list[Finding]
    fixed: list[Finding]
    silenced: list[Finding]


class _Seen(NamedTuple):
    finding: Finding
    is_reported: bool
    subject: Hashable
    message: str
    line: str


def lint_both(
    base: Revision, head: Revision, changed: set[str], lint: Lint
) -> tuple[Linted, Linted]:
    """Both sides' findings, in the same files: all in which `changed` can make a difference."""
    sides = base, head
    baselines = [_baseline(side) for side in sides]
    old, new = (baseline.files for baseline in baselines)
    changed = changed | {path for path in {*old, *new} if old.get(path) != new.get(path)}
    results = lint(sides, changed, [_pages(side, changed) for side in sides])
    before, after = map(_linted, baselines, results, sides)
    return before, after


def _pages(revision: Revision, changed: set[str]) -> list[str]:
    """The changed pages, and any in other folders that may be about the same APIs."""
    names = {path.rpartition("/")[2] for path in changed}
    namesakes = (path for path in revision.entries if path.rpartition("/")[2] in names)
    return list(filter(revision.is_page, namesakes))


def _baseline(revision: Revision) -> Baseline:
    try:
        return Baseline.read(revision)
    except Unreadable as error:
        revision.problems += error.findings
        return Baseline()


def _linted(baseline: Baseline, results: list[Result], revision: Revision) -> Linted:
    reported = dict.fromkeys([*baseline.excuse(map(without_ignored, results)), *revision.problems])
    found = (finding for result in results for finding in result.findings)
    return Linted(list(reported), [finding for finding in found if finding not in reported])


def compare_findings(
    base: Revision, head: Revision, before: Linted, after: Linted, renames: dict[str, str]
) -> FindingChanges:
    """`renames` gives the new name of each API and each file that has one."""
    pairs, gone, new = pair_up(
        _seen(base, before, renames),
        _seen(head, after, {}),
        # Among like findings, the text of the line tells which one is the new one.
        lambda seen: (seen.subject, seen.message, seen.line),
        lambda seen: (seen.subject, seen.message),
        # On a line that stayed as it was, a message may quote something else that changed.
        lambda seen: (seen.subject, seen.line),
    )
    # A finding that overruns the baseline brings out its old twins, which are still old debt.
    overruns = {_baseline_key(seen.finding) for seen in new}
    new += [
        seen
        for old, seen in pairs
        if old.is_reported != seen.is_reported
        and (old.is_reported or _baseline_key(seen.finding) not in overruns)
    ]
    return FindingChanges(
        added=_in_order([seen for seen in new if seen.is_reported]),
        fixed=_in_order([seen for seen in gone if seen.is_reported]),
        silenced=_in_order([seen for seen in new if not seen.is_reported]),
    )


def _seen(revision: Revision, linted: Linted, renames: dict[str, str]) -> list[_Seen]:
    # Stripped once, so that the many findings of one long line share its text.
    lines = cache(lambda path: [line.strip() for line in revision.text(path).split("\n")])
    seen = []
    for is_reported, findings in ((True, linted.reported), (False, linted.excepted)):
        for finding in findings:
            owner = finding.api or finding.path
            message = _MESSAGE_PART.sub(lambda part: _stable(part[0], renames), finding.message)
            subject = finding.rule, renames.get(owner, owner), finding.param
            line = "".join(lines(finding.path)[finding.line - 1 : finding.line])
            seen.append(_Seen(finding, is_reported, subject, message, line))
    return seen


def _baseline_key(finding: Finding) -> Hashable:
    return finding.path, finding.rule, finding.param


def _stable(part: str, renames: dict[str, str]) -> str:
    return "line" if part.startswith("line ") else renames.get(part, part)


def _in_order(seen: list[_Seen]) -> list[Finding]:
    findings = (item.finding for item in seen)
    return sorted(findings, key=lambda item: (item.severity, item.path, item.line, item.column))
