"""Whether a record's caveats explain a measured difference. It needs no framework."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from mapdoc.observed.differences import ORDINARY_INPUTS, RESULT, Difference, ExampleRun
from mapdoc.records.model import Caveat


class Shown(NamedTuple):
    """How the halves of a caveat's example differ, and where."""

    run: ExampleRun
    places: Collection[str]


def judged(found: Difference, caveats: Sequence[Caveat], shown: Mapping[int, Shown]) -> Difference:
    """Return the difference with `explained`, `fix` and `unsteady` set.

    It is explained when the fixes of the caveats that its call meets remove it. A caveat without
    a fix explains only what its own example shows. `shown` has that, by the caveat's index.
    """
    met = [caveats[place] for place in found.caveats]
    reason = next(filter(None, (caveat.unsteady for caveat in met)), None)
    if reason and not found.everyday:
        found = found._replace(unsteady=reason.en or reason.zh)
    is_claimed = found.inputs in ORDINARY_INPUTS or any(
        caveat.fix and found.inputs in caveat.inputs for caveat in met
    )
    # A fix for one kind of input does not answer for what Paddle does with another, such as NaN.
    if found.fix != "mends" and not is_claimed:
        found = found._replace(fix="")
    if found.fix in ("mends", "breaks"):
        return found._replace(explained=found.fix == "mends")
    without_fix = {
        place: caveat
        for place, caveat in zip(found.caveats, met, strict=True)
        if not (caveat.fix or caveat.avoided)
        # Every other example is given equal weights, so its result is no evidence about them.
        and (found.inputs != "fresh-weights" or found.inputs in caveat.inputs)
    }
    # A read or write out of bounds may give other values, an error or a crash.
    is_unsteady = any(caveat.unsteady and caveat.example for caveat in without_fix.values())
    if is_unsteady and found.inputs not in ORDINARY_INPUTS:
        return found._replace(explained=True)
    alike = [
        shown[place].places
        for place in without_fix.keys() & shown.keys()
        if (shown[place].run.kind, shown[place].run.effect) == (found.kind, found.effect)
    ]
    places = {place for each in alike for place in each}
    is_shown = bool(alike) and all(_is_among(place, places) for place in found.places)
    return found._replace(explained=is_shown)


def _is_among(place: str, shown: Collection[str]) -> bool:
    """Whether the differing part `place`, such as `gradient of x`, is among those in `shown`.

    A plain `gradient` or `result` in `shown` covers every gradient, or every item of the result.
    """
    whole = place.partition(" ")[0]
    is_whole = place == RESULT and any(other.startswith(RESULT) for other in shown)
    return is_whole or place in shown or whole in shown
