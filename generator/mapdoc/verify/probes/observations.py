"""What the probes of one record have measured, with one call for each group of differences."""

import re
from collections.abc import Hashable
from typing import Any

from mapdoc.observed.differences import ORDINARY_INPUTS, USUAL_DATA, Difference, is_missing_kernel
from mapdoc.running.trials import Trial
from mapdoc.running.values import Failure
from mapdoc.verify.probes.reduction import symptom_of

_MOST_OF_A_CAUSE = 3
_UNSUPPORTED_DTYPE = re.compile(r"kernel .* is not registered|data ?type|dtype", re.IGNORECASE)
_WAYS_TO_LOOK = ("@afterwards", "@shared", "@keywords", "out")
_NOT_FLOAT = ("integer", "boolean", "mixed")


class Observations:
    def __init__(self) -> None:
        self.compared: set[tuple[str, str]] = set()
        self.dtypes: list[tuple[str, bool, bool]] = []
        self.obstacles: dict[str, str] = {}
        self.faults: list[str] = []
        self.tried: set[str] = set()
        """The parameters that count as tested: some call passed a value other than the default.

        Those for which torch takes only the default on a CPU count too.
        """
        self.caveats_tried: set[int] = set()
        """The indexes of the caveats that the probes exercised.

        Either the caveat's fix was run, or the caveat is marked `avoided` and a call met it.
        """
        self.is_differentiable = self.has_gradient = self.has_everyday = False
        self._kept: dict[tuple[Hashable, ...], list[Difference]] = {}

    def cause_of(self, trial: Trial, inputs: str) -> Hashable:
        """A key for the likely cause of a difference. Differences with one key count as one."""
        call = trial.call
        is_usual = inputs in USUAL_DATA
        if isinstance(trial.theirs, Failure):
            text = trial.theirs.text
            if inputs == "numpy-scalar" and not trial.is_fatal:
                return "error", inputs, is_missing_kernel(text)
            if inputs in (*_NOT_FLOAT, "large") and _UNSUPPORTED_DTYPE.search(text):
                return "error", "promotion" if "promotion" in text else "dtype"
            is_known = inputs in ("double", "complex") and self._has(("error", "fatal", True))
            return "error", symptom_of(trial), trial.is_fatal and (is_usual or is_known)
        if "@gradient" in call:
            return trial.kind, "gradient", is_usual
        if trial.kind == "dtype":
            return "dtype", is_usual
        if trial.kind == "shape":
            is_known = inputs not in ("empty", "0-d") and self._has(("shape", "usual"))
            return "shape", "usual" if is_usual or is_known else inputs == "empty"
        looked_at = call.get("@use"), *(key in call for key in _WAYS_TO_LOOK)
        if "@strided" in call:
            return "value", "strided"
        if is_usual:
            return "value", "usual", looked_at
        # The fault that ordinary data shows is met again on every other kind.
        plain = "value", "usual", looked_at
        if inputs in ("tied", "0-d", "view", "double") and self._has(plain):
            return plain
        return "value", "integer" if inputs in _NOT_FLOAT else inputs

    def _has(self, cause: Hashable) -> bool:
        return any(group[0] == cause for group in self._kept)

    def wants(self, found: Difference, cause: Hashable) -> bool:
        """Whether this difference shows something that the ones already kept do not."""
        # An everyday call that differs for the same cause stands for the others too.
        groups = ((cause, everyday, grounds(found)) for everyday in (found.everyday, True))
        kept = next(filter(None, map(self._kept.get, groups)), [])
        # An edge case may need no caveat, so it cannot stand for a call on ordinary input.
        if found.inputs in ORDINARY_INPUTS:
            kept = [other for other in kept if other.inputs in ORDINARY_INPUTS]
        if not kept or found.caveats or not found.needs_caveat:
            return not kept
        # Whoever writes the caveat should see each setting that brings the difference out.
        is_known = any({*found.passed}.issuperset(other.passed) for other in kept)
        return not is_known and len(kept) < _MOST_OF_A_CAUSE

    def keep(self, found: Difference, cause: Hashable) -> None:
        self._kept.setdefault((cause, found.everyday, grounds(found)), []).append(found)

    def answer(self) -> dict[str, Any]:
        return {
            "calls": len(self.compared),
            "differences": [one for kept in self._kept.values() for one in kept],
            "dtypes": self.dtypes,
            "obstacles": [f"{code}\n{why}".strip() for why, code in self.obstacles.items()],
            "faults": self.faults,
            "tried": sorted(self.tried),
            "caveats_tried": sorted(self.caveats_tried),
            "everyday": self.has_everyday,
            "gradients": "compared" if self.has_gradient else "untried" * self.is_differentiable,
        }


def grounds(found: Difference) -> tuple[Hashable, ...]:
    """The fields of a difference that decide whether a caveat explains it."""
    places = found.places if found.caveats and found.fix != "mends" else ()
    return found.kind, found.caveats, places, found.fix
