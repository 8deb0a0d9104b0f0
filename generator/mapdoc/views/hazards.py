"""An API's hazards: the things that can go wrong in porting it, the likeliest and gravest first.

The API's label, and the warnings on its page, are derived from them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Literal, NamedTuple

from mapdoc.calls.syntax import names_read
from mapdoc.catalogue.resolved import MeasuredCaveat, Resolved
from mapdoc.conversion.call import matcher_for
from mapdoc.conversion.samples import sample_conversion
from mapdoc.observed.differences import Difference, Effect
from mapdoc.records.model import Caveat
from mapdoc.records.naming import is_method
from mapdoc.views.conditions import USUAL_MODES

# Gravest first. An unmeasured effect (None) may be silent, so it ranks above a plain error.
GRAVITY: tuple[Effect | None, ...] = ("silent", "crash", "form", None, "error")
_SPECIAL_INPUTS = frozenset(
    [
        "nan",
        "infinite",
        "large",
        "boundary",
        "tied",
        "empty",
        "0-d",
        "complex",
        "double",
        "long",
        "numpy-scalar",
    ]
)
# Most programs train from scratch, or load weights, or have labels to ignore.
_COMMON_INPUTS = frozenset({"fresh-weights", "saved-or-loaded", "ignored"})

Trap = Literal["prefix", "namesake", "mended"]
"""The kind of tempting but wrong rewrite that a caveat warns of. The page's own call is safe.

`prefix` only changes `torch.` to `paddle.`. `namesake` uses another Paddle API with a similar name.
`mended` uses the right API, but copies torch's arguments unchanged.
"""


class Reach(IntEnum):
    """Which calls a hazard affects, from the most common to the rarest."""

    COPIED = 0
    """Any call that was ported by changing only the prefix."""
    PLAIN = 1
    """The page's own call, on ordinary input."""
    ORDINARY = 2
    """Calls with a certain argument, dtype or later use."""
    SPECIAL = 3
    """Calls on special input, such as NaN or an empty tensor."""


class Hazard(NamedTuple):
    """One thing that can go wrong: a caveat, or measured differences that no caveat describes."""

    effect: Effect | None
    """What goes wrong, such as `silent` or `error`. None if that was not measured."""
    reach: Reach
    inputs: tuple[str, ...]
    trap: Trap | None = None
    caveat: Caveat | None = None
    number: int = 0
    """The caveat's place in the record, from 1."""

    @property
    def rank(self) -> tuple[Reach, int, bool, bool]:
        """The sort key, lowest for the hazard that most calls meet and that does most harm."""
        is_common = not _COMMON_INPUTS.isdisjoint(self.inputs)
        return self.reach, GRAVITY.index(self.effect), not self.trap, not is_common

    @property
    def is_silent(self) -> bool:
        """Whether the hazard gives wrong results with no error.

        Calling the wrong Paddle API counts, unless that was seen to raise or crash.
        """
        if self.trap in ("prefix", "namesake"):
            return self.effect not in ("error", "crash")
        return self.effect == "silent"


def hazards(resolved: Resolved) -> list[Hazard]:
    """The API's hazards, in the order in which pages list them."""
    found = [_caveat_hazard(resolved, each, place) for place, each in enumerate(resolved.caveats)]
    return sorted([*found, *_undescribed(resolved, found)], key=lambda hazard: hazard.rank)


def prefix_trap(resolved: Resolved) -> Caveat | None:
    """The caveat that warns against just changing `torch.` to `paddle.`, if the record has one."""
    same_name = f"paddle{resolved.real.api.removeprefix('torch')}"
    return next((one for one in resolved.real.caveats if one.namesake == same_name), None)


def prefix_trap_tag(api: str) -> str:
    """The phrase key for the tag that warns against Paddle's API of the same name.

    A method has no `torch.` prefix to change, so its wording differs.
    """
    return "same-name" if is_method(api) else "prefix"


def parameters_with_caveats(found: Sequence[Hazard]) -> set[str]:
    """The names in the caveats' `if` conditions, except for caveats on rare input such as NaN."""
    ordinary = (one.caveat for one in found if one.reach is not Reach.SPECIAL)
    return {name for caveat in ordinary if caveat for name in names_read(caveat.if_ or "")}


def needs_rewriting(resolved: Resolved, found: Sequence[Hazard]) -> bool:
    """Whether the page's Paddle call must do more than rename the API, to avoid a caveat."""
    avoided = (hazard for hazard in found if hazard.trap == "mended")
    return bool(resolved.fixed) or any(hazard.reach is Reach.COPIED for hazard in avoided)


def _caveat_hazard(resolved: Resolved, measured: MeasuredCaveat, place: int) -> Hazard:
    """The hazard of the caveat at index `place` in the record."""
    caveat, trap = measured.caveat, _trap(resolved, measured.caveat)
    shown = [found for found in resolved.differences if _explains(caveat, place, found)]
    # Where its example cannot be run, a probe may have shown what it does.
    effect = measured.effect or next((found.effect for found in shown if not trap), None)
    is_everyday = any(found.everyday and found.effect == effect for found in shown)
    if trap == "prefix" or (trap == "mended" and not (caveat.if_ or caveat.inputs)):
        reach = Reach.COPIED
    elif effect and not trap and (is_everyday or _plain_call_meets(resolved, caveat)):
        reach = Reach.PLAIN
    else:
        reach = _reach_of(caveat.inputs)
    return Hazard(effect, reach, caveat.inputs, trap, caveat, place + 1)


def _explains(caveat: Caveat, place: int, found: Difference) -> bool:
    """Whether the caveat at index `place` explains a measured difference.

    Some evidence does not say which caveats applied to a call. Then the caveat must name the
    difference's kind of input.
    """
    is_met = place in found.caveats if found.caveats else found.inputs in caveat.inputs
    return found.explained and is_met


def _trap(resolved: Resolved, caveat: Caveat) -> Trap | None:
    if caveat.namesake:
        return "prefix" if caveat == prefix_trap(resolved) else "namesake"
    return "mended" if resolved.mends(caveat) else None


def _reach_of(inputs: tuple[str, ...]) -> Reach:
    return Reach.SPECIAL if inputs and _SPECIAL_INPUTS.issuperset(inputs) else Reach.ORDINARY


def _plain_call_meets(resolved: Resolved, caveat: Caveat) -> bool:
    """Whether the caveat applies to the page's own call whatever the data, at least in training."""
    real = resolved.real
    if caveat.inputs or caveat.is_aside or not resolved.variants:
        return False
    when = {key: value for key, value in caveat.when.items() if value not in USUAL_MODES}
    sample = sample_conversion(real.api, real.variants[0])
    matcher = matcher_for(real, sample.conversion, sample.hint)
    return matcher.applies(caveat._replace(when=when)) == "yes"


def _undescribed(resolved: Resolved, caveats: list[Hazard]) -> Iterator[Hazard]:
    """Hazards for the measured differences that none of `caveats` describes."""
    kinds: dict[tuple[Effect, Reach], dict[str, None]] = defaultdict(dict)
    own = [hazard for hazard in caveats if not hazard.trap]
    evidence = resolved.evidence
    for found in resolved.differences:
        is_described = any(_describes(h, found, is_inherited=bool(evidence.inherited)) for h in own)
        if found in evidence.unexplained or not is_described:
            kinds[found.effect, _reach_of_difference(found)][found.inputs] = None
    for run in evidence.examples:
        if run.outcome == "differs":
            kinds[run.effect or "silent", Reach.PLAIN]["ordinary"] = None
    for (effect, reach), inputs in kinds.items():
        yield Hazard(effect, reach, tuple(inputs))


def _reach_of_difference(found: Difference) -> Reach:
    if found.everyday:
        return Reach.PLAIN
    # Such an error or dtype is a corner case, or else it would have needed a caveat.
    is_corner_case = not (found.explained or found.needs_caveat)
    return Reach.SPECIAL if is_corner_case else _reach_of((found.inputs,))


def _describes(hazard: Hazard, found: Difference, *, is_inherited: bool) -> bool:
    """Whether the caveat of `hazard` already warns of the measured difference `found`."""
    is_met = hazard.number - 1 in found.caveats
    if found.everyday:
        return hazard.reach is Reach.PLAIN and hazard.effect == found.effect
    if hazard.effect == found.effect:
        # An inherited difference is explained by a caveat of another record.
        may_be_met = found.explained and not (found.caveats or is_inherited)
        return is_met or may_be_met or found.inputs in hazard.inputs
    # One fault may show in several ways. A milder effect needs no line of its own.
    is_graver = GRAVITY.index(hazard.effect) < GRAVITY.index(found.effect)
    return is_met and found.explained and is_graver
