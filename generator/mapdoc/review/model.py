"""A finished review, from which every format is written."""

from typing import NamedTuple

from mapdoc.catalogue.resolved import RISKS, Badge, Resolved
from mapdoc.observed.differences import Difference
from mapdoc.review.change import KINDS, Change
from mapdoc.review.conversions import ChangedCall
from mapdoc.review.findings import FindingChanges
from mapdoc.upstream.read.page import Page
from mapdoc.views.label import Label, label_of

_WARNING_BADGES: tuple[Badge, ...] = ("silent", "differs", "cases", "exceptions")


class Touched(NamedTuple):
    """A mapping that the change affects. `before` or `after` is None if it is absent or broken."""

    api: str
    before: Resolved | None
    after: Resolved | None
    pages: tuple[Page | None, Page | None]
    """The mapping's Markdown page before and after the change. None where it is not such a page."""

    @property
    def is_markdown(self) -> bool:
        """Whether the mapping is a Markdown page on each side where it exists."""
        return [*map(bool, self.pages)] == [bool(self.before), bool(self.after)]


class ReducedWarning(NamedTuple):
    """An API whose evidence shows less harm than before: it was fixed, or a check was lost."""

    api: str
    before: Badge
    after: Badge
    lost: list[Difference]
    """The old differences that have no new one with the same kind, effect and kind of input."""
    labels: tuple[Label | None, Label | None]
    """The API's label before and after the change."""


class Review(NamedTuple):
    base: str
    """The merge base's commit."""
    head: str | None
    """The commit under review, or None for the work tree."""
    project_folder: str
    """The project's folder, relative to the current one."""
    languages: tuple[str, ...]
    changes: list[Change]
    findings: FindingChanges
    touched: list[Touched]
    conversions: list[ChangedCall]
    to_run: list[str]
    """The paths of the records to verify: the change affects them, or claims to have run them."""
    pages_to_run: list[str]
    """The paths of the Markdown pages with new or edited examples."""

    @property
    def records(self) -> list[tuple[str, Resolved | None, Resolved]]:
        """The API, the old version and the new version of each affected YAML record.

        Removed records are left out, and so are Markdown pages, which have no evidence.
        """
        touched = self.touched
        return [(api, was, now) for api, was, now, pages in touched if now and not pages[1]]

    @property
    def reduced_warnings(self) -> list[ReducedWarning]:
        found = (_reduced_warning(before, after) for _, before, after in self.records if before)
        return sorted(filter(None, found), key=lambda item: _badge_rank(item.before))

    @property
    def new_errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings.added)

    @property
    def questions(self) -> dict[str, list[str]]:
        """Each question for the reviewer, with the APIs or files that it concerns."""
        names_by_question: dict[str, dict[str, None]] = {}
        for change in self.changes:
            if question := KINDS[change.kind].question:
                names_by_question.setdefault(question, {})[change.api or change.path] = None
        return {question: list(names) for question, names in names_by_question.items()}


def _reduced_warning(before: Resolved, after: Resolved) -> ReducedWarning | None:
    # Stale evidence lists no differences, and has its own section in the report.
    if after.evidence.reason == "stale":
        return None
    kept = {(found.kind, found.effect, found.inputs) for found in after.differences}
    lost = [one for one in before.differences if (one.kind, one.effect, one.inputs) not in kept]
    is_lower = any(now > was for was, now in zip(_ranks(before), _ranks(after), strict=True))
    if lost or is_lower:
        labels = label_of(before), label_of(after)
        return ReducedWarning(after.mapping.api, before.badge, after.badge, lost, labels)
    return None


def _badge_rank(badge: Badge) -> int:
    """The badge's place in order of severity: 0 is the worst, and harmless badges come last."""
    return _WARNING_BADGES.index(badge) if badge in _WARNING_BADGES else len(_WARNING_BADGES)


def _ranks(version: Resolved) -> tuple[int, int]:
    risk = version.risk
    return _badge_rank(version.badge), RISKS.index(risk) if risk else len(RISKS)
