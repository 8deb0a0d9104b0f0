"""What a record asks of a converter, in the terms of PaConvert's rules."""

import ast
import re
import warnings
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.catalogue.opposites import are_opposite
from mapdoc.paconvert.matchers import Fate
from mapdoc.records.model import Example
from mapdoc.records.signature import bare_names

# How an example shows the very code that the generic matcher writes.
_IDIOMS = {
    "out": re.compile(r"paddle\.assign\("),
    "dtype": re.compile(r"\)\.(astype|cast)\("),
    "pin_memory": re.compile(r"\.pin_memory\(\)"),
    "requires_grad": re.compile(r"\.stop_gradient *="),
}
_DEVICE_TYPE = re.compile(r"""(?<![\w.'"])device_type\b""")
_CURRENT_DEVICE_TYPE = "paddle.get_device().split(':')[0].replace('gpu', 'cuda')"
_SEVERAL_OUTS = re.compile(r"\bout *= *[(\[]")


class Step(NamedTuple):
    fate: Fate
    offset: int


class Default(NamedTuple):
    """A Paddle parameter that must be passed even when the call passes nothing."""

    value: str | None
    """None where the record does not say what to pass."""
    offset: int


class Plan(NamedTuple):
    steps: dict[str, Step]
    """By source parameter."""
    defaults: dict[str, Default]
    """By Paddle parameter."""


def plan_of(variant: Variant) -> Plan:
    plan = Plan({}, {})
    shown = defaultdict(list)
    for example in variant.section.examples:
        for name in example.for_ or ("",):
            shown[name].append(example)
    for pair in variant.pairs:
        for name in bare_names(pair.row.torch):
            fate = _fate(name, pair, shown.get(name, shown[""]))
            if name in plan.steps:
                fate = _merged(plan.steps[name].fate, fate)
            plan.steps[name] = Step(fate, pair.row.at)
        _add_defaults(plan, pair)
    _add_unlisted(plan, variant)
    if "device_type" in plan.steps and plan.steps["device_type"].fate.kind == "dropped":
        # A rule's default cannot see the call. Paddle works on its current device, so ask that.
        for name, (value, at) in plan.defaults.items():
            plan.defaults[name] = Default(
                value and _DEVICE_TYPE.sub(_CURRENT_DEVICE_TYPE, value), at
            )
    return plan


def start_of(variant: Variant) -> int:
    """Where the signature stands, which a finding with no row of its own points at."""
    return getattr(variant.section.signature, "start", variant.section.at)


def expression(code: str) -> ast.expr | None:
    tree = _parsed(code)
    only = tree.body[0] if tree and len(tree.body) == 1 else None
    return only.value if isinstance(only, ast.Expr) else None


def _parsed(code: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _fate(name: str, pair: Pair, examples: list[Example]) -> Fate:
    row, names = pair.row, tuple(sorted(bare_names(pair.row.paddle)))
    if pair.action == "drop":
        return Fate("dropped")
    if pair.action == "unsupported":
        return Fate("unsupported")
    if not names:
        if pair.action is None:
            return Fate("unknown")
        return Fate("extra-code" if _is_extra_code(name, examples) else "rewritten")
    if any(are_opposite(name, new) for new in names):
        return Fate("rewritten", names)
    copied = len(row.torch) == 1 and (
        row.convert == name if row.convert else _is_copied(name, names, examples)
    )
    return Fate("passed" if pair.action is None or copied else "rewritten", names)


def _merged(first: Fate, second: Fate) -> Fate:
    """The fate of a parameter that has two rows."""
    if first.kind == second.kind:
        return Fate(first.kind, tuple(sorted({*first.names, *second.names})))
    return Fate("rewritten")


def _is_extra_code(name: str, examples: list[Example]) -> bool:
    if name not in _IDIOMS:
        return False
    if not examples:
        # A cast of the result is only one of several things that `dtype` can mean.
        return name != "dtype"
    if name == "out" and any(_SEVERAL_OUTS.search(example.torch or "") for example in examples):
        return False
    return any(len(_IDIOMS[name].findall(ex.paddle or ex.code or "")) == 1 for ex in examples)


def _is_copied(name: str, names: tuple[str, ...], examples: list[Example]) -> bool:
    """Whether the examples hand one argument, unchanged, to each of several parameters."""
    if len(names) < 2:
        return False
    halves = [(_keywords(example.torch), _keywords(example.paddle)) for example in examples]
    copies = [
        all(paddle.get(new) == torch[name] for new in names)
        for torch, paddle in halves
        if name in torch
    ]
    return bool(copies) and all(copies)


@lru_cache(maxsize=4096)
def _keywords(code: str | None) -> dict[str | None, str | None]:
    """The keyword arguments in `code` that are names or constants."""
    tree = _parsed(code or "")
    return {
        node.arg: ast.dump(node.value)
        for node in (ast.walk(tree) if tree else ())
        if isinstance(node, ast.keyword) and isinstance(node.value, ast.Name | ast.Constant)
    }


def _add_defaults(plan: Plan, pair: Pair) -> None:
    row = pair.row
    for name in bare_names(row.paddle):
        if row.set is not None:
            plan.defaults[name] = Default(str(row.set), row.at)
        elif not row.torch:
            if row.convert or pair.action == "rewrite" or (pair.paddle and pair.paddle.required):
                plan.defaults[name] = Default(None, row.at)
        elif pair.default_differs and pair.torch and not are_opposite(pair.name, name):
            plan.defaults[name] = Default(_portable(pair.torch.default), row.at)


def _portable(default: str | None) -> str | None:
    """The source's default, if passing it means the same. `None` leaves it to each framework."""
    node = expression(default or "")
    node = node.operand if isinstance(node, ast.UnaryOp) else node
    return default if isinstance(node, ast.Constant) and node.value is not None else None


def _add_unlisted(plan: Plan, variant: Variant) -> None:
    """A parameter without a row goes to its namesake, where there is one."""
    at = start_of(variant)
    paddle = variant.paddle.parameters if variant.paddle else {}
    taken = {name for pair in variant.pairs for name in bare_names(pair.row.paddle)}
    for name, ours in (variant.torch.parameters if variant.torch else {}).items():
        if name in plan.steps:
            continue
        if name in taken or name not in paddle:
            plan.steps[name] = Step(Fate("unknown"), at)
            continue
        taken.add(name)
        plan.steps[name] = Step(Fate("passed", (name,)), at)
        if ours.default and not same_default(ours.default, paddle[name].default or ""):
            plan.defaults[name] = Default(_portable(ours.default), at)
    for name, theirs in paddle.items():
        if theirs.required and name not in taken and theirs is not variant.receiver:
            plan.defaults[name] = Default(None, at)
