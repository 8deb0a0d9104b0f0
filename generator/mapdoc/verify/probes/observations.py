"""What the probes of one record have shown: the worker's answer."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from mapdoc.catalogue.plan import RunPlan
from mapdoc.observed.differences import ORDINARY_INPUTS, Difference, is_missing_kernel
from mapdoc.running.compare import INCOMPARABLE, Verdict
from mapdoc.running.isolation import Journal
from mapdoc.verify.probes.coverage import Coverage

_MOST_UNEXPLAINED_OF_A_CAUSE = 3


class Compared(NamedTuple):
    """One call that was made on both sides."""

    codes: tuple[str, str]
    inputs: str
    """The class of its data: `ordinary`, or one of `InputKind`."""
    passed: frozenset[str] = frozenset()
    """The parameters that it passes at other than their default."""
    everyday: bool = False
    gradient: bool = False


class Observations:
    def __init__(self, plan: RunPlan, libraries: list[str], journal: Journal) -> None:
        self.compared: set[tuple[str, str]] = set()
        self.dtypes: list[tuple[str, bool, bool]] = []
        self.obstacles: dict[str, str] = {}
        self.faults: list[str] = []
        self.differentiable = False
        """Whether torch gives a gradient."""
        self.unvariable: set[str] = set()
        """Parameters for which a CPU offers nothing but the default."""
        self._coverage = Coverage(plan, libraries, journal)
        self._tried: set[str] = set()
        self._has_everyday = self._has_gradient = False
        self._kept: dict[Hashable, list[Difference]] = {}

    def count(self, call: Compared) -> None:
        self.compared.add(call.codes)
        self._tried |= call.passed
        self._has_everyday |= call.everyday
        self._has_gradient |= call.gradient

    def has(self, cause: Hashable) -> bool:
        return any(group[0] == cause for group in self._kept)  # type: ignore[index]

    def wants(self, call: Compared, kind: str, cause: Hashable) -> bool:
        """Whether a call that differs shows what none of those kept does."""
        if kind == INCOMPARABLE:
            return False
        kept = self._kept.get(group := self._group(call, kind, cause), [])
        # An everyday call that differs for the same cause stands for the others too.
        kept = kept or self._kept.get((cause, True, group[-1]), [])
        if not kept or group[-1] is not False:
            return not kept
        # Whoever writes the caveat should see each setting that brings the difference out.
        is_known = any(call.passed.issuperset(other.passed) for other in kept)
        return not is_known and len(kept) < _MOST_UNEXPLAINED_OF_A_CAUSE

    def keep(
        self,
        call: Compared,
        cause: Hashable,
        verdict: Verdict,
        smaller: tuple[tuple[str, str], Verdict] | None = None,
    ) -> None:
        """`smaller` is the call cut down, which stands for it if the caveats treat both alike."""
        if verdict.kind in (None, INCOMPARABLE):
            return
        kind = str(verdict.kind)
        kept = self._kept.setdefault(group := self._group(call, kind, cause), [])
        lines = call.codes
        is_alike = smaller and smaller[1].kind == kind
        if (
            smaller
            and is_alike
            and self._group(call._replace(codes=smaller[0]), kind, cause) == group
        ):
            lines, verdict = smaller
        kept.append(
            Difference(
                kind,  # type: ignore[arg-type]
                "gradient" if call.gradient and call.inputs in ORDINARY_INPUTS else call.inputs,
                *lines,
                *verdict[1:],
                everyday=call.everyday,
                explained=group[-1] is True,
                passed=tuple(sorted(call.passed)),
            )
        )

    def answer(self) -> dict[str, Any]:
        found = [one for kept in self._kept.values() for one in kept]
        return {
            "calls": len(self.compared),
            "differences": [one for one in found if not is_missing_kernel(one.paddle_result)],
            "dtypes": self.dtypes,
            "obstacles": [f"{code}\n{why}".strip() for why, code in self.obstacles.items()],
            "faults": self.faults,
            "tried": sorted(self._tried | self.unvariable),
            "everyday": self._has_everyday,
            "gradients": "compared" if self._has_gradient else "untried" * self.differentiable,
        }

    def _group(self, call: Compared, kind: str, cause: Hashable) -> tuple[Hashable, ...]:
        """One call stands for a group. Its last item says if a caveat explains it, or is None."""
        explained = None
        if call.inputs in ORDINARY_INPUTS and kind != "dtype":
            explained = self._coverage.explains(
                call.codes[0], call.inputs, gradient=call.gradient, is_error=kind == "error"
            )
        return cause, call.everyday, explained
