"""A finished review, from which every format is written."""

from typing import NamedTuple

from mapdoc.catalogue.resolved import Resolved
from mapdoc.review.change import KINDS, Change
from mapdoc.review.conversions import ChangedCall
from mapdoc.review.findings import FindingChanges
from mapdoc.review.milder import Milder, badge_rank, milder


class Touched(NamedTuple):
    """A mapping that the change reaches. A side is None where it is absent or does not load."""

    api: str
    before: Resolved | None
    after: Resolved | None


class Review(NamedTuple):
    base: str
    """The merge base's commit."""
    head: str | None
    """A commit, or None for the work tree."""
    language: str
    changes: list[Change]
    findings: FindingChanges
    touched: list[Touched]
    conversions: list[ChangedCall]
    to_run: list[str]
    """The files of the records whose evidence the change may alter or vouches for."""

    @property
    def milder(self) -> list[Milder]:
        found = (milder(before, after) for _, before, after in self.touched if before and after)
        return sorted(filter(None, found), key=lambda item: badge_rank(item.before))

    @property
    def new_errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings.added)

    @property
    def questions(self) -> dict[str, list[str]]:
        """What is left for a person to judge, with the APIs or files to ask it of."""
        subjects: dict[str, dict[str, None]] = {}
        for change in self.changes:
            if question := KINDS[change.kind].question:
                subjects.setdefault(question, {})[change.api or change.path] = None
        return {question: list(names) for question, names in subjects.items()}
