"""Writing one call of an API as an expression: in torch, and as its record converts it."""

import ast

from mapdoc.calls.facts import Applies, Circumstances, Hint
from mapdoc.calls.operators import Code
from mapdoc.calls.syntax import names_read
from mapdoc.catalogue.mapping import Mapping, Pair, Variant
from mapdoc.conversion.call import Conversion, convert_section, matcher_for, with_certain_fixes
from mapdoc.conversion.refusal import Refused
from mapdoc.conversion.samples import torch_call
from mapdoc.records.signature import parse_signature
from mapdoc.running.api_kinds import kind_of_api
from mapdoc.running.arguments import Call, kind_of_argument, respelt, syntax_of
from mapdoc.running.training_steps import RATE


class NoCall(Exception):
    """Raised, with the reason, when a call cannot be written for both sides."""


class CallWriter:
    def __init__(self, api: str, real: Mapping, variant: Variant, traits: frozenset[str]) -> None:
        self._api, self._real, self._around = api, real, Circumstances(traits)
        self._overloads = [other for other in real.variants if other is not variant]
        is_scheduler = kind_of_api(api, traits) == "scheduler"
        # A result or a type that a person must rewrite can still be compared for its values.
        self._variant = variant._replace(
            section=variant.section._replace(
                returns=None, composite=variant.section.composite and not is_scheduler
            ),
            pairs=tuple(_passed_as_it_is(pair, is_scheduler, variant) for pair in variant.pairs),
        )
        self._written: dict[str, str] = {}
        self._bound: dict[str, Conversion] = {}
        self.signature = variant.torch or parse_signature("()")
        self.parameters = {
            name: item._replace(name=name)
            for name, item in self.signature.parameters.items()
            if item.kind != "kwargs" and name != "self"
        }
        self.carried = variant.reads | {
            name.lstrip("*")
            for pair in (*self._variant.pairs, *variant.unlisted)
            if pair.convert or pair.action == "drop" or (pair.row.paddle and not pair.action)
            for name in pair.row.torch
        }
        if variant.section.recipe:
            self.carried |= names_read(variant.section.recipe)

    def write(self, call: Call, side: str) -> str:
        """The call as code for one side. Its tensors must already be `Slot` placeholders.

        Paddle's code is the converted call, with the fixes listed under the call's `@fixes` key.
        """
        fixes = call.get("@fixes", ()) if side == "paddle" else ()
        if (key := f"{side} {fixes} {self._key(call)}") not in self._written:
            self._written[key] = (
                ast.unparse(self._node(call, side))
                if side == "torch"
                else respelt(str(self.converted(call).code), "spellings_after")
            )
        return self._written[key]

    def caveats_met(self, call: Call, hint: Hint, around: Circumstances) -> list[Applies]:
        if (key := self._key(call)) not in self._bound:
            node = self._node(call, "torch")
            self._bound[key] = convert_section(self._api, self._variant, node, kind_of_argument)
        matcher = matcher_for(self._real, self._bound[key], hint, around)
        return list(map(matcher.applies, self._real.caveats))

    def _passed(self, call: Call) -> Call:
        return {name: call[name] for name in ("self", *self.parameters) if name in call}

    def _key(self, call: Call) -> str:
        return f"{call.get('@keywords')} {self._passed(call)}"

    def _node(self, call: Call, side: str) -> Code:
        values = {name: syntax_of(value, side) for name, value in self._passed(call).items()}
        try:
            return torch_call(self._api, self._variant, values, by_keyword=call.get("@keywords"))
        except Refused as refusal:
            raise NoCall(f"`{refusal.why.name}` needs a value in `probe.inputs`") from None

    def converted(self, call: Call) -> Conversion:
        node, fixes = self._node(call, "paddle"), call.get("@fixes", ())
        fits_another = any(self._fits(other, node) for other in self._overloads)
        if fits_another and not self._fits(self._variant, node):
            raise NoCall("it is a call of another overload")
        converted = convert_section(self._api, self._variant, node, kind_of_argument)
        if fixes is not None and any(caveat.fix for caveat in self._real.caveats):
            converted = with_certain_fixes(self._real, converted, kind_of_argument, self._around)
        offered = (self._real.caveats[place].fix for place in fixes or ())
        converted = converted.with_fixes([*filter(None, offered)])
        if converted.why:
            why = ": ".join(filter(None, converted.why))
            raise NoCall(f"the record does not convert it ({why})")
        return converted

    def _fits(self, variant: Variant, node: ast.expr | ast.stmt) -> bool:
        bindings = convert_section(self._api, variant, node, kind_of_argument).bindings
        return any(binding.fits(kind_of_argument) for binding in bindings)


def is_retyped(pair: Pair) -> bool:
    """Whether Paddle takes the argument in another type, and the row does not say how."""
    row = pair.row
    return row.differs == "type" and not row.convert and len(row.torch) == len(row.paddle) == 1


def _passed_as_it_is(pair: Pair, is_scheduler: bool, variant: Variant) -> Pair:
    """Make a row that needs rewriting by hand pass its argument on, so that it can be probed.

    Any other row stays, so that a call which a page shows is run exactly as it is shown.
    """
    row = pair.row
    is_by_hand = not row.convert and (pair.action or variant.section.composite)
    if is_scheduler and row.torch == ("optimizer",) and is_by_hand:
        # Paddle's scheduler takes the optimiser's rate, or nothing of it.
        if row.paddle:
            return pair._replace(action=None, row=row._replace(convert=RATE))
        return pair._replace(action="drop")
    if not is_retyped(pair):
        return pair
    # What `*size` takes is passed as one sequence.
    whole = pair.torch.bare_name if pair.torch and pair.torch.kind == "args" else None
    return pair._replace(action=None, row=row._replace(convert=whole))
