"""Calls written from the signatures and rows."""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from mapdoc.calls.operators import is_statement
from mapdoc.calls.syntax import parse_expression
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.refusal import Why
from mapdoc.conversion.samples import sample_conversion
from mapdoc.records.model import Example
from mapdoc.records.naming import is_method
from mapdoc.records.signature import bare_names
from mapdoc.views.phrases import Phrases


class CallPair(NamedTuple):
    """Exactly one of `paddle` and `why` is set."""

    torch: str
    paddle: str | None
    why: Why | None

    def worded(self, phrases: Phrases) -> dict[str, str | None]:
        why = self.why and phrases(f"by-hand.{self.why.reason}", name=self.why.name)
        return {"torch": self.torch, "paddle": self.paddle, "why": why}


def plainest_calls(resolved: Resolved) -> list[CallPair]:
    """One for each overload. An alias is called by its own name."""
    mapping, real, _ = resolved
    api = mapping.api if is_method(mapping.api) == is_method(real.api) else real.api
    record, why = real.record, None
    if record.has_no_counterpart:
        why = Why("removable" if record.state == "removable" else "missing")
    elif record.alias_of and not record.state:
        why = Why("no-record", record.alias_of)
    samples = (sample_conversion(api, variant) for variant in real.variants)
    return [CallPair(torch, None if why else to.code, why or to.why) for torch, to, _ in samples]


def row_call(api: str, variant: Variant, pair: Pair) -> CallPair | None:
    """A call that passes the row's parameters, where the row is rewritten and has no example."""
    names = bare_names(pair.row.torch)
    shown = (name for example in variant.section.examples for name in bare_names(example.for_))
    if pair.action != "rewrite" or not names or not set(names).isdisjoint(shown):
        return None
    torch, conversion, _ = sample_conversion(api, variant, names)
    return CallPair(torch, conversion.code, None) if conversion.paddle else None


def shown_recipe(api: str, variant: Variant) -> str:
    """As the record lays it out, with `self` named as in the plainest call."""
    code = (variant.section.recipe or "").strip()
    tree = parse_expression(code)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)] if tree else []
    places = [(node.lineno - 1, node.col_offset) for node in names if node.id == "self"]
    bindings = sample_conversion(api, variant).conversion.bindings if places else ()
    receiver = bindings[0].arguments.get("self") if bindings else None
    if not isinstance(receiver, ast.Name) or any(node.id == receiver.id for node in names):
        return code
    # Columns count bytes.
    lines = code.encode().splitlines(keepends=True)
    for line, column in sorted(places, reverse=True):
        before, after = lines[line][:column], lines[line][column:]
        lines[line] = before + after.replace(b"self", receiver.id.encode(), 1)
    return b"".join(lines).decode()


def sample_example(api: str, variant: Variant, shown: Sequence[str] = ()) -> Example | None:
    """A call with the required arguments and those named in `shown`, or else those that moved."""
    # A parameter that defaults to None may exclude the headline's, as `group_dst` does `dst`.
    left_out = "None" if variant.section.headline else ""
    moved = [p.name for p in variant.pairs if p.moved and p.torch and p.torch.default != left_out]
    for names in (shown or moved, shown):
        torch, conversion, _ = sample_conversion(api, variant, bare_names(names))
        if conversion.code:
            result = "" if is_statement(api) else "result = "
            return Example(torch=f"{result}{torch}", paddle=f"{result}{conversion.code}")
    return None
