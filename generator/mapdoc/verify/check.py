"""`verify --check`: comparing stored evidence with a new run."""

import math
import re
from collections.abc import Sequence
from typing import Any

from mapdoc.observed.differences import Difference
from mapdoc.observed.evidence import Evidence
from mapdoc.records.model import Caveat

_NUMBER = re.compile(r"(?<![\w.])(-?\d+\.?\d*(?:e[-+]?\d+)?)")


def objection(stored: Evidence, fresh: Evidence) -> str | None:
    """Say how a new run contradicts the stored evidence, ignoring rounding and unsteady calls."""
    if stored.reason == "never-run":
        return "It has no evidence."
    if stored.reason == "stale":
        return "Its evidence is for other versions, or for an earlier state of the record."
    if stored.is_older:
        return "Its evidence is from older probes, or from another conversion."
    if "not-installed" in (stored.reason, fresh.reason):
        same = stored.reason == fresh.reason
        return None if same else "Its library is installed for only one of the two runs."
    before, after = ([d for d in one.differences if not d.unsteady] for one in (stored, fresh))
    for ours, theirs, change in ((before, after, "gone or has changed"), (after, before, "new")):
        for found in ours:
            if not any(_is_same(found, other) for other in theirs):
                return f"This difference is {change}: `{found.torch_code}`."
    if _outcomes(stored) != _outcomes(fresh):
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
    """In `answer`, keep the stored run for each caveat whose example may vary from run to run.

    An example that no longer runs at all is not excused.
    """
    runs = answer.get("caveats", [])
    for place, (caveat, before, now) in enumerate(zip(caveats, stored.caveats, runs, strict=False)):
        if caveat.unsteady and before and now:
            *_, cause, parts = now
            if cause not in ("setup", "broken", "empty"):
                runs[place] = [*before, parts]


def excuse_rounding(stored: Evidence, answer: dict[str, Any]) -> None:
    """In `answer`, let an example that used to agree pass if it now differs only by rounding.

    On another processor, a result may lie just outside the tolerance.
    """
    runs = answer.get("examples", [])
    for place, (before, now) in enumerate(zip(stored.examples, runs, strict=False)):
        if before.outcome == "agrees" and now:
            _, torch, paddle, cause, *_ = now
            has_visible_gap = cause == "value" and "random" not in torch and torch != paddle
            if has_visible_gap and _is_near(torch, paddle, 1e-3):
                runs[place] = ["agrees", torch, paddle, "", []]


def _is_same(one: Difference, other: Difference) -> bool:
    """Whether two differences are equal, apart from rounding in their inputs and results."""
    texts = ("torch_code", "paddle_code", "torch_result", "paddle_result")
    return (
        one._replace(**{name: getattr(other, name) for name in texts}) == other
        and _is_near(one.torch_code + one.paddle_code, other.torch_code + other.paddle_code, 1e-5)
        and _is_near(one.torch_result, other.torch_result, 1e-2)
        and _is_near(one.paddle_result, other.paddle_result, 1e-2)
    )


def _outcomes(evidence: Evidence) -> list[object]:
    """How each example ended. Results are left out, since they may hold a time or a path."""
    return [run and (run.outcome, run.kind) for run in (*evidence.examples, *evidence.caveats)]


def _is_near(stored: str, fresh: str, rounding: float) -> bool:
    """Whether two texts are equal, apart from rounding or the statistics of random draws."""
    before, after = _NUMBER.split(stored), _NUMBER.split(fresh)
    numbers = zip(map(float, before[1::2]), map(float, after[1::2]), strict=False)
    return before[::2] == after[::2] and (
        stored.startswith("random")
        or all(math.isclose(*pair, rel_tol=rounding, abs_tol=1e-4) for pair in numbers)
    )
