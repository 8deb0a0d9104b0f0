"""A record as a rule. A record that no prefix or generic rule converts faithfully is refused."""

import ast
from typing import Any

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.paconvert.matchers import (
    DROPPED_UNASKED,
    EXTRA_CODE,
    GENERIC,
    PREFIX,
    RECEIVERS,
    SPECIAL_NAMES,
    Fate,
    Rule,
    prefixed,
    respelled,
)
from mapdoc.paconvert.plan import Plan, expression, plan_of
from mapdoc.paconvert.rulebook import ALIASES, ATTRIBUTES, CALLS
from mapdoc.records.naming import is_api_name, is_method, namespace_of
from mapdoc.records.signature import Signature

_NO_PARAMETERS = Signature((), {}, None)
_KNOWN_IN_CONVERTED_CODE = {"paddle", "float", "int"}


class NotExported(Exception):
    """The message says why the record gets no rule."""


def file_of(mapping: Mapping) -> str:
    """Which of PaConvert's files the record's entry belongs in."""
    if mapping.category is Category.ALIAS:
        return ALIASES
    main = mapping.record.main
    return ATTRIBUTES if main.paddle and main.signature is None and not main.params else CALLS


def rule_for(mapping: Mapping) -> dict[str, Any]:
    """Raises `NotExported`."""
    if mapping.record.state:
        raise NotExported(f"it is {mapping.record.state}")
    if mapping.category is Category.COMPOSITE:
        raise NotExported("it is a recipe of several calls")
    if mapping.category is Category.RETURN_DIFFERS:
        raise NotExported("its result differs")
    plans = [plan_of(variant) for variant in mapping.variants]
    if mapping.category is Category.IDENTICAL and all(
        _prefix_suffices(mapping.api, variant, plan)
        for variant, plan in zip(mapping.variants, plans, strict=True)
    ):
        return {"Matcher": PREFIX, "paddle_api": mapping.target}
    if len(plans) > 1:
        raise NotExported("it has overloads")
    variant, target = mapping.variants[0], respelled(str(mapping.target))
    _check_call(mapping.api, target, variant)
    rule = {"Matcher": GENERIC, "paddle_api": target}
    if file_of(mapping) == ATTRIBUTES:
        return rule
    plan = plans[0]
    for name, step in plan.steps.items():
        if is_left_to_a_person(name, step.fate):
            plan.steps[name] = step._replace(fate=Fate("unsupported"))
    _check_arguments(target, variant, plan)
    rule |= _arguments(variant.torch or _NO_PARAMETERS, plan)
    _check_effect(Rule(mapping.api, rule), plan)
    return rule


def is_left_to_a_person(name: str, fate: Fate) -> bool:
    """Few calls pass `device` or its like, so one that must be rewritten need not cost the rule.

    PaConvert then marks just those calls, where it would otherwise mistreat the argument.
    """
    return name in SPECIAL_NAMES and fate.kind in ("rewritten", "unknown") and not fate.names


def arguments_of(signature: Signature) -> list[str]:
    """The signature as `args_list`. PaConvert would take a `/` for a parameter."""
    keywords = [item.name for item in signature.parameters.values() if item.kind == "keyword"]
    return signature.positional + (["*", *keywords] if keywords else [])


def required_count(signature: Signature) -> int:
    """`min_input_args`, which does not count what follows the `*`."""
    return sum(signature.parameters[name].required for name in signature.positional)


def misplaced(variant: Variant, plan: Plan) -> list[str]:
    """The parameters that would reach another if their arguments were copied by position."""
    if not (variant.torch and variant.paddle):
        return []
    theirs = variant.paddle.positional
    return [
        name
        for place, name in enumerate(variant.torch.positional)
        if (fate := plan.steps[name].fate).kind == "passed"
        and fate.names[0] in variant.paddle.parameters
        and tuple(theirs[place : place + 1]) != fate.names
    ]


def _prefix_suffices(api: str, variant: Variant, plan: Plan) -> bool:
    target = variant.section.paddle
    return (
        target is not None
        and target.api == prefixed(api) == respelled(str(Rule(api, {"Matcher": PREFIX}).target))
        and not (plan.defaults or variant.section.by_keyword or misplaced(variant, plan))
        and not any(side.problem for side in (variant.torch, variant.paddle) if side)
        and all(step.fate.kind == "passed" for step in plan.steps.values())
        and DROPPED_UNASKED[PREFIX].isdisjoint(plan.steps)
    )


def _check_call(api: str, target: str, variant: Variant) -> None:
    if not is_api_name(target):
        raise NotExported("its target is not an API's name")
    # A constant such as `ReduceOp.SUM` is written in full, so no object is involved.
    is_constant = api.rpartition(".")[2].isupper() and namespace_of(api) not in RECEIVERS
    if (is_method(api) or is_method(target)) and not is_constant:
        receiver = RECEIVERS.get(namespace_of(api))
        if receiver is None and is_method(api):
            raise NotExported(f"PaConvert does not recognise members of `{namespace_of(api)}`")
        if receiver != namespace_of(target):
            raise NotExported(f"a generic rule cannot hand the object to `{target}`")
    if (variant.torch is None) != (variant.paddle is None):
        raise NotExported("one side is an attribute and the other a call")
    for side in filter(None, (variant.torch, variant.paddle)):
        if side.problem or any(item.kind == "literal" for item in side.items):
            raise NotExported("a signature is not a list of parameters")


def _check_arguments(target: str, variant: Variant, plan: Plan) -> None:
    torch, paddle = variant.torch or _NO_PARAMETERS, variant.paddle or _NO_PARAMETERS
    for name, (fate, _) in plan.steps.items():
        parameter = torch.get(name)
        if parameter is None:
            raise NotExported(f"`{name}` has a row but is not in the signature")
        if parameter.kind in ("args", "kwargs"):
            raise NotExported(f"`{parameter.name}` takes any number of arguments")
        if fate.kind == "unknown":
            raise NotExported(f"the record does not say what becomes of `{name}`")
        if fate.kind == "unsupported" and parameter.required:
            raise NotExported(f"`{name}` is required and unsupported")
        makes_object = target.rpartition(".")[2][:1].isupper()
        if fate.kind == "rewritten" or (fate.kind == "extra-code" and makes_object):
            raise NotExported(f"`{name}` must be rewritten")
    keywords = _keywords(paddle)
    passed = [name for step in plan.steps.values() for name in step.fate.names]
    for name in (*passed, *plan.defaults):
        if name not in keywords and (paddle.get(name) or not paddle.takes_any_keyword):
            raise NotExported(f"`{target}` takes no keyword `{name}`")
    for name, (value, _) in plan.defaults.items():
        if value is None:
            raise NotExported(f"Paddle's `{name}` needs a value, and no row has `set` for it")
        if not _stands_alone(value):
            raise NotExported(f"`set` for `{name}` is not a value that stands alone")


def _keywords(signature: Signature) -> set[str]:
    names: set[str] = set()
    for item in signature.items:
        if item.name == "/":
            names.clear()
        elif item.kind in ("positional", "keyword"):
            names.add(item.name)
    return names


def _stands_alone(value: str) -> bool:
    """Whether `value` can be pasted after `name=` in anybody's code."""
    call = expression(f"f(name={value})")
    if not (expression(value) and isinstance(call, ast.Call) and len(call.keywords) == 1):
        return False
    names = {node.id for node in ast.walk(call.keywords[0]) if isinstance(node, ast.Name)}
    return names <= _KNOWN_IN_CONVERTED_CODE


def _arguments(signature: Signature, plan: Plan) -> dict[str, Any]:
    changes: dict[str, str | list[str]] = {}
    for name, (fate, _) in plan.steps.items():
        if fate.kind == "dropped":
            changes[name] = ""
        elif fate.kind == "passed" and (fate.names != (name,) or name in SPECIAL_NAMES):
            changes[name] = fate.names[0] if len(fate.names) == 1 else list(fate.names)
    for name in plan.defaults:
        if name in EXTRA_CODE and name not in changes.values():
            changes.setdefault(name, name)
    optional = {
        "args_list": arguments_of(signature),
        "kwargs_change": changes,
        "unsupport_args": [n for n, step in plan.steps.items() if step.fate.kind == "unsupported"],
        "paddle_default_kwargs": {name: default.value for name, default in plan.defaults.items()},
    }
    stated = {key: value for key, value in optional.items() if value}
    return {"min_input_args": required_count(signature), **stated}


def _check_effect(rule: Rule, plan: Plan) -> None:
    """PaConvert gives four names a meaning of its own, which two rows can pull both ways."""
    clashes = [name for name, step in plan.steps.items() if rule.fate(name) != step.fate]
    for name in (*clashes, *filter(rule.becomes_extra_code, plan.defaults)):
        raise NotExported(f"PaConvert's own handling of `{name}` is in the way")
