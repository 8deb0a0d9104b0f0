"""Calls that torch may accept: from the record's inputs, a recipe, or the parameters' names."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from mapdoc.catalogue.plan import Slot
from mapdoc.verify.worker.arguments import fractions
from mapdoc.verify.worker.calls import is_required
from mapdoc.verify.worker.candidates import required_values
from mapdoc.verify.worker.edges import Call, as_dtype, changed
from mapdoc.verify.worker.family_calls import Recipe, recipes_for
from mapdoc.verify.worker.lines import Lines

_SHAPES = ((4,), (2, 3), (3, 3), (2, 2, 3))
_MOST_GUESSES = 12
_TAKE_INPUT = ("layer", "distribution", "transform")


def first_calls(lines: Lines, real_api: str, hints: Call) -> Iterator[list[Iterator[Call]]]:
    """Rounds, to be tried until one works. In each group of a round, one call is enough."""
    slots = list(lines.translator.slots.values())
    if lines.kind == "method":
        slots.insert(0, Slot("self", "positional", None, True))
    if "forward" in hints and not isinstance(hints["forward"], tuple):
        hints = {**hints, "forward": (hints["forward"],)}
    recipes = recipes_for(lines.api) or recipes_for(real_api)
    carried = {"self", *(slot.name for slot in lines.translator.carried)}
    bound = [call for recipe in recipes if (call := _bind(recipe, slots, carried)) is not None]

    def guesses(start: Call, shape: tuple[int, ...], dtype: str | None = None) -> Iterator[Call]:
        start = start | hints
        if lines.kind in _TAKE_INPUT and "forward" not in start:
            start["forward"] = (fractions(*shape, turn=9),)
        # A bare `*args` is what a class without parameters inherits.
        missing = [s for s in slots if is_required(s) and s.name not in (*start, "args")]
        options = [required_values(slot, shape, slots.index(slot)) for slot in missing]
        for values in islice(product(*options), _MOST_GUESSES):
            call = start | {slot.name: value for slot, value in zip(missing, values, strict=True)}
            ordered = {slot.name: call[slot.name] for slot in slots if slot.name in call} | call
            yield changed(ordered, as_dtype(dtype)) if dtype else ordered

    yield [guesses(call, _SHAPES[0]) for call in bound]
    for dtype in (None, "int64", "complex64", "bool"):
        yield [guesses({}, shape, dtype) for shape in _SHAPES]


def _bind(recipe: Recipe, slots: list[Slot], carried: set[str]) -> Call | None:
    places = [slot.name for slot in slots if slot.kind != "keyword"]
    if len(recipe.arguments) > len(places):
        return None
    call: dict[str, Any] = dict(zip(places, recipe.arguments, strict=False))
    call |= {name: value for name, value in recipe.keywords.items() if name in carried}
    return call if recipe.forward is None else {**call, "forward": recipe.forward}
