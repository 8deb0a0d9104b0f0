"""Whether a record's caveats explain a call that differs."""

import re
from functools import cached_property, partial
from typing import NamedTuple

from mapdoc.catalogue.plan import Halves, RunPlan, can_explain, plan_of
from mapdoc.running.examples import run_example
from mapdoc.running.isolation import Journal, isolated
from mapdoc.running.watching import Use, use_in

_GRADIENT = re.compile(r"\.backward\(|\.grad\b")
_BUILDS = re.compile(r"\b(m|optimizer) = ")
# Neither what a seed leads to nor how weights start is a result of the call.
_SEEDED = re.compile(r"seed\(")


class _Shown(NamedTuple):
    """What the example of a caveat without a condition shows."""

    is_error: bool
    gradient: bool
    use: Use


class Coverage:
    def __init__(self, plan: RunPlan, libraries: list[str], journal: Journal) -> None:
        self._plan, self._libraries, self._journal = plan, libraries, journal
        real = plan.real
        self._called = real._replace(record=real.record._replace(api=plan.api))
        self._caveats = list(filter(can_explain, real.caveats))
        self._conditions = [str(caveat.if_) for caveat in self._caveats if caveat.if_]
        self._confirmed: set[_Shown] = set()

    def explains(self, line: str, inputs: str, *, gradient: bool, is_error: bool) -> bool:
        """`line` is the torch code, and `inputs` the class of its data."""
        if not self._caveats:
            return False
        watch = partial(use_in, line, self._called, self._conditions, self._libraries)
        use = self._journal.step(f"conditions {line}", watch)
        if not isinstance(use, Use):
            return False
        data = {inputs, *use.data, *["gradient"] * gradient}
        for caveat in self._caveats:
            meets = not caveat.if_ or caveat.if_ in use.met
            # What a probe does with a layer or an optimiser is a later use of it, but only an
            # `if` can tie that to the caveat.
            later = {"later-use"} if caveat.if_ and _BUILDS.search(line) else set()
            has_data = not caveat.inputs or (data | later).intersection(caveat.inputs)
            if (caveat.if_ or caveat.inputs) and meets and has_data:
                return True
        for shown in self._shown:
            if shown.is_error == is_error and shown.use.data <= data:
                if shown.gradient == gradient and shown.use.options == use.options:
                    self._confirmed.add(shown)
                # Once a probe like the example differs, more options or a gradient add nothing.
                is_within = shown.gradient <= gradient and shown.use.options <= use.options
                if shown in self._confirmed and is_within:
                    return True
        return False

    @cached_property
    def _shown(self) -> list[_Shown]:
        real = self._plan.real
        found = (
            self._journal.step(f"shown {halves}", partial(self._shown_by, halves))
            for caveat, halves in zip(real.caveats, plan_of(real.api, real).caveats, strict=True)
            if halves and can_explain(caveat) and not (caveat.if_ or caveat.inputs)
        )
        return [shown for shown in found if isinstance(shown, _Shown)]

    def _shown_by(self, halves: Halves) -> _Shown | None:
        if _SEEDED.search(halves.torch):
            return None
        # Each in a process of its own, since an example may change the frameworks' state.
        code, seconds = f"{halves.setup}\n{halves.torch}", self._journal.seconds
        use = isolated(lambda _: use_in(code, self._plan.real, [], self._libraries), seconds)
        run = partial(run_example, self._plan, self._libraries, halves)
        cause = isolated(run, seconds)[-1]
        if not use.gives_result or cause not in ("value", "shape", "raises"):
            return None
        return _Shown(cause == "raises", bool(_GRADIENT.search(halves.torch)), use)
