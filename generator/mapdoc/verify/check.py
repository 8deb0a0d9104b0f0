"""Whether stored evidence still says what a new run says."""

import math
import re
from collections.abc import Sequence
from typing import Any

from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.observed.evidence import Evidence
from mapdoc.records.model import Caveat

_NUMBER = re.compile(r"(?<![\w.])(-?\d+\.?\d*(?:e[-+]?\d+)?)")


def objection(stored: Evidence, fresh: Evidence) -> str | None:
    """The first thing that no longer holds. Rounding and calls flagged unsteady do not count."""
    if stored.reason == "never-run":
        return "It has no evidence."
    if stored.reason == "stale":
        return "Its evidence is for other versions, or for an earlier state of the record."
    if stored.is_older:
        return "Its evidence is from older probes."
    if "not-installed" in (stored.reason, fresh.reason):
        same = stored.reason == fresh.reason
        return None if same else "Its library is installed for only one of the two runs."
    before, after = ([d for d in one.differences if not d.unsteady] for one in (stored, fresh))
    for difference in before:
        twins = (other for other in after if _same_call(difference, other))
        if not any(_alike(difference[4:6], other[4:6]) for other in twins):
            return f"This difference is gone or has changed: {difference.torch_code}"
    for difference in after:
        if not any(_same_call(difference, other) for other in before):
            return f"This difference is new: {difference.torch_code}"
    runs = zip((*stored.examples, *stored.caveats), (*fresh.examples, *fresh.caveats), strict=True)
    if not all(_same_run(*pair) for pair in runs):
        return "An example gives another result."
    if stored.dtypes != fresh.dtypes:
        return "The frameworks accept other dtypes."
    for fact in ("everyday", "untried", "gradients"):
        if getattr(stored, fact) != getattr(fresh, fact):
            return f"Its `{fact}` has changed."
    if bool(stored.calls) != bool(fresh.calls):
        return f"Its status is no longer `{stored.status}`."
    return None


def excuse_unsteady(caveats: Sequence[Caveat], stored: Evidence, answer: dict[str, Any]) -> None:
    """Put back in `answer` the stored run of each unsteady caveat's example, if that still runs."""
    runs = answer.get("caveats", [])
    for place, (caveat, before, now) in enumerate(zip(caveats, stored.caveats, runs, strict=False)):
        if caveat.unsteady and before and now and now[3] not in ("setup", "broken", "empty"):
            runs[place] = [*before, now[4]]


def excuse_rounding(stored: Evidence, answer: dict[str, Any]) -> None:
    """An example that agreed may lie just outside the tolerance on another processor."""
    runs = answer.get("examples", [])
    for place, (before, now) in enumerate(zip(stored.examples, runs, strict=False)):
        gap = before.outcome == "agrees" and now and now[3] == "value"
        if (
            gap
            and "random" not in now[1]
            and now[1] != now[2]
            and _alike((now[1],), (now[2],), rounding=1e-3)
        ):
            runs[place] = ["agrees", now[1], now[2], "", []]


def _same_call(one: Difference, other: Difference) -> bool:
    """Inputs that a record computes, as with `linspace`, may differ in their last digit."""
    is_judged_alike = (one.everyday, one.explained) == (other.everyday, other.explained)
    return is_judged_alike and _alike(one[:4], other[:4], rounding=1e-5)


def _same_run(stored: ExampleRun | None, fresh: ExampleRun | None) -> bool:
    """By outcome and kind: an example's own results may hold anything, a time or a path too."""
    return (stored and (stored.outcome, stored.kind)) == (fresh and (fresh.outcome, fresh.kind))


def _alike(stored: tuple[str, ...], fresh: tuple[str, ...], rounding: float = 1e-2) -> bool:
    before, after = (_NUMBER.split("\n".join(results)) for results in (stored, fresh))
    if before[::2] != after[::2]:
        return False
    numbers = zip(map(float, before[1::2]), map(float, after[1::2]), strict=True)
    return "random" in stored[0] or all(
        math.isclose(*pair, rel_tol=rounding, abs_tol=1e-4) for pair in numbers
    )
