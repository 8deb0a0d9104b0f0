"""One call of an API as an expression: in torch, and as its record converts it."""

import ast
import re
from typing import Any

from mapdoc.calls.syntax import names_read
from mapdoc.catalogue.mapping import Mapping, Pair, Variant
from mapdoc.conversion.call import convert_section
from mapdoc.conversion.refusal import Refused
from mapdoc.conversion.samples import torch_call
from mapdoc.running.arguments import kind_of_argument, syntax_of
from mapdoc.running.training_steps import RATE

_INTERPOLATION = re.compile(r"[\w.]*InterpolationMode\.([A-Z_]+)(\.value)?")


class NoCall(Exception):
    """Why a call cannot be written for both sides."""


class CallWriter:
    def __init__(self, api: str, real: Mapping, variant: Variant) -> None:
        self._api = api
        self._overloads = [other for other in real.variants if other is not variant]
        is_scheduler = ".lr_scheduler." in api
        # A result or a type that a person must rewrite can still be compared for its values.
        self._variant = variant._replace(
            section=variant.section._replace(
                returns=None, composite=variant.section.composite and not is_scheduler
            ),
            pairs=tuple(_passed_as_it_is(pair, is_scheduler) for pair in variant.pairs),
        )
        self._written: dict[str, str] = {}
        self.parameters = {
            name: item._replace(name=name)
            for name, item in (variant.torch.parameters.items() if variant.torch else ())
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

    def write(self, call: dict[str, Any], side: str) -> str:
        """The call's tensors are slots."""
        passed = {name: call[name] for name in ("self", *self.parameters) if name in call}
        by_keyword = "@keywords" in call
        key = f"{side} {by_keyword} {passed}"
        if key not in self._written:
            self._written[key] = self._write(passed, side, by_keyword)
        return self._written[key]

    def _write(self, passed: dict[str, Any], side: str, by_keyword: bool) -> str:
        values = {name: syntax_of(value, side) for name, value in passed.items()}
        try:
            node = torch_call(self._api, self._variant, values, by_keyword=by_keyword)
        except Refused as refusal:
            raise NoCall(f"`{refusal.why.name}` needs a value in `probe.inputs`") from None
        if side == "torch":
            return ast.unparse(node)
        fits_another = any(self._fits(other, node) for other in self._overloads)
        if fits_another and not self._fits(self._variant, node):
            raise NoCall("it is a call of another overload")
        converted = convert_section(self._api, self._variant, node, kind_of_argument)
        if converted.why:
            why = ": ".join(filter(None, converted.why))
            raise NoCall(f"the record does not convert it ({why})")
        # Paddle names the modes by the enumeration's values.
        return _INTERPOLATION.sub(
            lambda mode: repr(mode[1].lower().replace("_", "-")), str(converted.code)
        )

    def _fits(self, variant: Variant, node: ast.expr | ast.stmt) -> bool:
        bindings = convert_section(self._api, variant, node, kind_of_argument).bindings
        return any(binding.fits(kind_of_argument) for binding in bindings)


def is_retyped(pair: Pair) -> bool:
    """Whether Paddle takes the argument in another type, and the row does not say how."""
    row = pair.row
    return row.differs == "type" and not row.convert and len(row.torch) == len(row.paddle) == 1


def _passed_as_it_is(pair: Pair, is_scheduler: bool) -> Pair:
    row = pair.row
    if is_scheduler and row.torch == ("optimizer",) and not row.convert:
        # Paddle's scheduler takes the optimiser's rate, or nothing of it.
        if row.paddle:
            return pair._replace(action=None, row=row._replace(convert=RATE))
        return pair._replace(action="drop")
    if not is_retyped(pair):
        return pair
    # What `*size` takes is passed as one sequence.
    whole = pair.torch.bare_name if pair.torch and pair.torch.kind == "args" else None
    return pair._replace(action=None, row=row._replace(convert=whole))
