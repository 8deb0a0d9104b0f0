"""What the probes of one record have measured: the worker's answer."""

from collections.abc import Hashable
from typing import Any

from mapdoc.observed.differences import Difference

_MOST_OF_A_CAUSE = 3


class Observations:
    def __init__(self) -> None:
        self.compared: set[tuple[str, str]] = set()
        self.dtypes: list[tuple[str, bool, bool]] = []
        self.obstacles: dict[str, str] = {}
        self.faults: list[str] = []
        self.tried: set[str] = set()
        """The parameters passed at other than their default, or that have no other on a CPU."""
        self.fixes_tried: set[int] = set()
        self.is_differentiable = self.has_gradient = self.has_everyday = False
        self._kept: dict[tuple[Hashable, ...], list[Difference]] = {}

    def has(self, cause: Hashable) -> bool:
        return any(group[0] == cause for group in self._kept)

    def wants(self, found: Difference, cause: Hashable) -> bool:
        """Whether a call that differs shows what none of those kept does."""
        # An everyday call that differs for the same cause stands for the others too.
        groups = (_group(one, cause) for one in (found, found._replace(everyday=True)))
        kept = next(filter(None, map(self._kept.get, groups)), [])
        if not kept or found.caveats or not found.needs_caveat:
            return not kept
        # Whoever writes the caveat should see each setting that brings the difference out.
        is_known = any({*found.passed}.issuperset(other.passed) for other in kept)
        return not is_known and len(kept) < _MOST_OF_A_CAUSE

    def keep(self, found: Difference, cause: Hashable) -> None:
        self._kept.setdefault(_group(found, cause), []).append(found)

    def answer(self) -> dict[str, Any]:
        return {
            "calls": len(self.compared),
            "differences": [one for kept in self._kept.values() for one in kept],
            "dtypes": self.dtypes,
            "obstacles": [f"{code}\n{why}".strip() for why, code in self.obstacles.items()],
            "faults": self.faults,
            "tried": sorted(self.tried),
            "fixes_tried": sorted(self.fixes_tried),
            "everyday": self.has_everyday,
            "gradients": "compared" if self.has_gradient else "untried" * self.is_differentiable,
        }


def grounds(found: Difference) -> tuple[Hashable, ...]:
    """All that decides whether a caveat explains it."""
    places = found.places if found.caveats and found.fix != "mends" else ()
    return found.kind, found.caveats, places, found.fix


def _group(found: Difference, cause: Hashable) -> tuple[Hashable, ...]:
    """One call stands for a group."""
    return cause, found.everyday, *grounds(found)
