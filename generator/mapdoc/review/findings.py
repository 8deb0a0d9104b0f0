"""Which findings a change adds, fixes or silences. Those that the base had too are left out."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from mapdoc.findings.baseline import Baseline
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.findings.reported.verify import UNEXPLAINED
from mapdoc.findings.result import Result, without_ignored
from mapdoc.records.project import Project
from mapdoc.review.pairing import pair_up
from mapdoc.review.revision import Revision

# A message may name a line, an API or a file, and each of those can move.
_MESSAGE_PART = re.compile(r"line \d+|\b\w++(?:[./-]\w+)+")


Lint = Callable[[Sequence[Project], set[str], Sequence[list[str]]], list[list[Result]]]
"""A function that lints two revisions, and returns a list of results for each.

It takes the revisions, the changed paths, and the Markdown pages to lint in each revision.
"""


class FindingChanges(NamedTuple):
    added: list[Finding]
    fixed: list[Finding]
    silenced: list[Finding]

    def with_added(self, more: Iterable[Finding]) -> "FindingChanges":
        return self._replace(added=_in_order((*self.added, *more)))

    def merged_by(self, merge: Callable[[Iterable[Finding]], list[Finding]]) -> "FindingChanges":
        """Apply `merge` to each list, except to unexplained differences: each quotes its call."""

        def merged(findings: list[Finding]) -> list[Finding]:
            measured = [one for one in findings if one.rule == UNEXPLAINED]
            others = [one for one in findings if one.rule != UNEXPLAINED]
            return _in_order(measured + merge(others))

        return FindingChanges(*map(merged, self))


class _KeyedFinding(NamedTuple):
    """A finding, with the parts by which it is recognised in the other revision."""

    finding: Finding
    is_reported: bool
    """False if `ignore` or the baseline excuses it."""
    key: Hashable
    """The rule, the API or else the file, and the parameter."""
    message: str
    line: str


def compare_findings(
    base: Revision, head: Revision, changed: set[str], lint: Lint, renames: dict[str, str]
) -> FindingChanges:
    """Lint both revisions wherever the `changed` paths can matter, and compare the findings.

    `renames` gives the new name of each renamed API and file.
    """
    old_baseline, new_baseline = _baseline(base), _baseline(head)
    was, now = old_baseline.files, new_baseline.files
    changed = changed | {path for path in {*was, *now} if was.get(path) != now.get(path)}
    before, after = lint((base, head), changed, [_pages(base, changed), _pages(head, changed)])
    pairs, gone, new = pair_up(
        _keyed(base, before, old_baseline, renames),
        _keyed(head, after, new_baseline, {}),
        # Of several findings with one message, the line's text shows which is new.
        lambda item: (item.key, item.message, item.line),
        lambda item: (item.key, item.message),
        # On an unchanged line, a message may quote something else that changed.
        lambda item: (item.key, item.line),
    )
    # Once a count in the baseline is exceeded, the old findings under it are reported too.
    # They are still not new.
    exceeded = {_baseline_key(item.finding) for item in new}
    new += [
        item
        for old, item in pairs
        if old.is_reported != item.is_reported
        and (old.is_reported or _baseline_key(item.finding) not in exceeded)
    ]
    return FindingChanges(
        added=_in_order(item.finding for item in new if item.is_reported),
        fixed=_in_order(item.finding for item in gone if item.is_reported),
        silenced=_in_order(item.finding for item in new if not item.is_reported),
    )


def _pages(revision: Revision, changed: set[str]) -> list[str]:
    """The changed Markdown pages, and any page in another folder with a changed file's name."""
    names = {path.rpartition("/")[2] for path in changed}
    namesakes = (path for path in revision.entries if path.rpartition("/")[2] in names)
    return list(filter(revision.is_page, namesakes))


def _baseline(revision: Revision) -> Baseline:
    try:
        return Baseline.read(revision)
    except Unreadable as error:
        revision.problems += error.findings
        return Baseline()


def _keyed(
    revision: Revision, results: list[Result], baseline: Baseline, renames: dict[str, str]
) -> Iterator[_KeyedFinding]:
    """Each finding of a revision, reported or excused, with the keys by which it is paired."""
    reported = dict.fromkeys([*baseline.excuse(map(without_ignored, results)), *revision.problems])
    excused = [one for result in results for one in result.findings if one not in reported]
    # Stripped once, so that the many findings of one long line share its text.
    lines = cache(lambda path: [line.strip() for line in revision.text(path).split("\n")])

    def stable(part: re.Match[str]) -> str:
        return "line" if part[0].startswith("line ") else renames.get(part[0], part[0])

    for finding in (*reported, *excused):
        owner = finding.api or finding.path
        key = finding.rule, renames.get(owner, owner), finding.param
        message = _MESSAGE_PART.sub(stable, finding.message)
        line = "".join(lines(finding.path)[finding.line - 1 : finding.line])
        yield _KeyedFinding(finding, finding in reported, key, message, line)


def _baseline_key(finding: Finding) -> Hashable:
    return finding.path, finding.rule, finding.param


def _in_order(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda item: (item.severity, item.path, item.line, item.column))
