"""Sample torch calls, made from a record's signatures, and their conversions to Paddle.

An overload's plainest call passes only the required arguments and those in its `headline`.
"""

import ast
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from mapdoc.calls.operators import is_statement
from mapdoc.calls.syntax import names_read, own_names, parse_expression
from mapdoc.catalogue.mapping import Mapping, Pair, Variant
from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.call import Conversion, ForRelease, shims_in
from mapdoc.conversion.refusal import Why
from mapdoc.conversion.releases import for_release
from mapdoc.conversion.samples import sample_conversion, sample_with_fix
from mapdoc.conversion.scripts import with_names_replaced
from mapdoc.records.model import Caveat, Example
from mapdoc.records.naming import is_method
from mapdoc.records.shims import Shim, separate_sources
from mapdoc.records.signature import bare_names
from mapdoc.views.phrases import Phrases


class CallPair(NamedTuple):
    """A torch call with its Paddle call, or with the reason why it has none."""

    torch: str
    paddle: str | None
    why: Why | None
    shims: tuple[Shim, ...] = ()
    """The shims that `paddle` uses."""
    spelt: ForRelease | None = None
    """The release of Paddle that `paddle` is written for, if that is not the catalogue's."""

    def worded(self, phrases: Phrases) -> dict[str, Any]:
        """The pair as JSON data, with `why` as a sentence."""
        why = self.why and phrases(f"by-hand.{self.why.reason}", name=self.why.name)
        shims = separate_sources(self.shims)
        return {"torch": self.torch, "paddle": self.paddle, "why": why, "shims": shims}

    @property
    def is_copy(self) -> bool:
        """Whether the Paddle call is torch's own, with at most a new prefix."""
        return self.paddle == self.torch.replace("torch.", "paddle.", 1)

    def as_example(self, api: str) -> Example:
        result = "" if is_statement(api) else "result = "
        return Example(torch=f"{result}{self.torch}", paddle=f"{result}{self.paddle}")


def sample_call(api: str, real: Mapping, variant: Variant, shown: Sequence[str] = ()) -> CallPair:
    """A call with the required arguments and those in `shown`, and its conversion."""
    sample = sample_conversion(api, variant, shown)
    return _pair(real, sample.torch, sample.fixed(real))


def plainest_calls(resolved: Resolved) -> list[CallPair]:
    """For each overload, the call with only its required and `headline` arguments."""
    return [pair_for(resolved, *each) for each in plainest_conversions(resolved)]


def plainest_conversions(resolved: Resolved) -> list[tuple[str, Conversion]]:
    """The torch text and conversion of each plainest call, for the catalogue's release."""
    real, why = resolved.real, None
    if real.record.has_no_counterpart:
        why = Why("removable" if real.record.state == "removable" else "missing")
    elif real.record.alias_of and not real.record.state:
        why = Why("no-record", real.record.alias_of)
    calls = overload_conversions(_called_as(resolved), real)
    return [(torch, Conversion(None, why) if why else conversion) for torch, conversion in calls]


@lru_cache(maxsize=8192)  # The site asks several times for each API.
def overload_conversions(api: str, real: Mapping) -> tuple[tuple[str, Conversion], ...]:
    samples = (sample_conversion(api, variant) for variant in real.variants)
    return tuple((sample.torch, sample.fixed(real)) for sample in samples)


def pair_for(resolved: Resolved, torch: str, conversion: Conversion) -> CallPair:
    """The torch call and its Paddle call, written for the release of Paddle that was asked for."""
    return _pair(resolved.real, torch, for_release(resolved.release_target, conversion))


def call_with_fix(resolved: Resolved, caveat: Caveat) -> CallPair | None:
    """The simplest call to which the caveat may apply, converted with its fix. None if no fix."""
    found = sample_with_fix(_called_as(resolved), resolved.real, caveat)
    return found and pair_for(resolved, *found)


def _called_as(resolved: Resolved) -> str:
    """The API name to write in sample calls.

    An alias keeps its own name, unless it is a method and the API that it stands for is not, or the
    reverse.
    """
    mapping, real, *_ = resolved
    return mapping.api if is_method(mapping.api) == is_method(real.api) else real.api


def _pair(real: Mapping, torch: str, conversion: Conversion) -> CallPair:
    shims = shims_in(real, conversion)
    return CallPair(torch, conversion.code, conversion.why, shims, conversion.spelt)


def call_passing(resolved: Resolved, variant: Variant, names: Sequence[str]) -> CallPair:
    """A sample call that also passes `names`, converted for the release of Paddle asked for."""
    sample = sample_conversion(resolved.real.api, variant, names)
    return pair_for(resolved, sample.torch, sample.fixed(resolved.real))


def row_call(resolved: Resolved, variant: Variant, pair: Pair) -> CallPair | None:
    """A sample call that passes the row's parameters, to show how they are rewritten.

    None unless the row's action is `rewrite`, no example shows it, and the call converts.
    """
    names = bare_names(pair.row.torch)
    shown = (name for example in variant.section.examples for name in bare_names(example.for_))
    if pair.action != "rewrite" or not names or not set(names).isdisjoint(shown):
        return None
    call = call_passing(resolved, variant, names)
    return call if call.paddle else None


def shown_recipe(real: Mapping, variant: Variant) -> str:
    """The section's recipe as a page shows it.

    If a sample call needs a caveat's fix, this is that call, converted. Otherwise it is the
    record's text, with a method's `self` or `input` renamed to the variable in the sample call.
    """
    code = (variant.section.recipe or "").strip()
    names, tree = names_read(code), parse_expression(code)
    owners = names & {"self", "input"} if is_method(real.api) else set()
    owners -= set(variant.torch.parameters if variant.torch else ()) - {"self"}
    if tree is None or not (owners or any(caveat.fix for caveat in real.caveats)):
        return code
    conversion = sample_conversion(real.api, variant, names).fixed(real)
    if conversion.fixes and conversion.code:
        return conversion.code
    receiver = conversion.bindings[0].arguments.get("self") if conversion.bindings else None
    if not isinstance(receiver, ast.Name) or receiver.id in names | own_names(tree):
        return code
    return with_names_replaced(code, tree, dict.fromkeys(owners, receiver.id))


def sample_example(real: Mapping, variant: Variant, shown: Sequence[str] = ()) -> Example | None:
    """An example made from a sample call, or None if no such call converts.

    The call passes the parameters in `shown`. If there are none, it tries to pass those whose
    position differs in Paddle.
    """
    # A parameter that defaults to None may exclude the headline's, as `group_dst` does `dst`.
    left_out = "None" if variant.section.headline else ""
    moved = [p.name for p in variant.pairs if p.moved and p.torch and p.torch.default != left_out]
    for names in (shown or moved, shown):
        if (call := sample_call(real.api, real, variant, bare_names(names))).paddle:
            return call.as_example(real.api)
    return None
