"""Whether a call meets a caveat."""

import ast
from typing import Literal

from mapdoc.calls.binding import Binding
from mapdoc.calls.folding import Raises, fill_in
from mapdoc.calls.literals import Hint, literal, no_hint, truth_of
from mapdoc.calls.syntax import CALLED, PASSED, UNSAID, names_read
from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.call import Conversion
from mapdoc.records.model import Caveat

Applies = Literal["yes", "no", "maybe"]


def applies(mapping: Mapping, caveat: Caveat, call: Conversion, hint: Hint = no_hint) -> Applies:
    """A literal argument decides a condition. A variable, data or a mode leaves it open.

    A caveat about a namesake is about another rewrite than ours, so no call meets it.
    """
    if caveat.namesake:
        return "no"
    met = meets(mapping, caveat.if_, call, hint) if caveat.if_ else "yes"
    return "maybe" if met == "yes" and (caveat.inputs or "mode" in caveat.when) else met


def meets(mapping: Mapping, condition: str, call: Conversion, hint: Hint = no_hint) -> Applies:
    truths = {truth_of(remainder(mapping, condition, each, hint)) for each in call.bindings}
    return "yes" if truths == {True} else "no" if truths == {False} else "maybe"


def remainder(mapping: Mapping, condition: str, binding: Binding, hint: Hint = no_hint) -> ast.expr:
    """What the call's text leaves open of a condition. Another overload's parameter is None."""
    signatures = filter(None, (variant.torch for variant in mapping.variants))
    absent = {
        name: literal(None)
        for signature in signatures
        for name in names_read(condition) & signature.parameters.keys()
    }
    written = {CALLED: literal(binding.is_call)}
    if PASSED in names_read(condition):
        written[PASSED] = UNSAID if binding.is_open else literal(binding.spellings)
    try:
        return fill_in(condition, written | absent | binding.values(hint), hint, loosely=True)
    except Raises:
        return UNSAID
