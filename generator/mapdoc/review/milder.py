"""Evidence that warns of less than it did, which is either a mend or a loss."""

from typing import NamedTuple

from mapdoc.catalogue.resolved import RISKS, Badge, Resolved
from mapdoc.observed.differences import Difference

_WARNINGS: tuple[Badge, ...] = ("silent", "differs", "cases", "exceptions")


class Milder(NamedTuple):
    api: str
    before: Badge
    after: Badge
    lost: list[Difference]
    """Those of a kind and a class of input that is no longer reported."""


def milder(before: Resolved, after: Resolved) -> Milder | None:
    # Stale evidence claims nothing, and the status says so.
    if after.evidence.reason == "stale":
        return None
    kept = {(found.kind, found.effect, found.inputs) for found in after.differences}
    lost = [one for one in before.differences if (one.kind, one.effect, one.inputs) not in kept]
    eased = any(now > was for was, now in zip(_ranks(before), _ranks(after), strict=True))
    return Milder(after.mapping.api, before.badge, after.badge, lost) if lost or eased else None


def badge_rank(badge: Badge) -> int:
    """The higher, the milder."""
    return _WARNINGS.index(badge) if badge in _WARNINGS else len(_WARNINGS)


def _ranks(version: Resolved) -> tuple[int, int]:
    risk = version.risk
    return badge_rank(version.badge), RISKS.index(risk) if risk else len(RISKS)
