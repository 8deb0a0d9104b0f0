"""Exporting a record as a PaConvert rule, where plain JSON with no custom code can express it."""

from keyword import iskeyword
from typing import Any

from mapdoc.calls.binding import position_only
from mapdoc.calls.syntax import names_read
from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.paconvert.matchers import (
    DROPPED_BY_DEFAULT,
    EXTRA_CODE,
    GENERIC,
    PREFIX,
    RECEIVERS,
    SPECIAL_NAMES,
    ConverterRule,
    Handling,
    in_paconvert_spelling,
    prefixed,
)
from mapdoc.paconvert.requirements import Requirements
from mapdoc.paconvert.rulebook import ALIASES, ATTRIBUTES, CALLS
from mapdoc.records.naming import is_api_name, is_method, namespace_of
from mapdoc.records.signature import Signature

_NO_PARAMETERS = Signature((), {}, None)
_KNOWN_IN_CONVERTED_CODE = {"paddle", "float", "int"}


class NotExported(Exception):
    """Raised for a record that no rule converts faithfully. The message says why."""


def file_of(mapping: Mapping) -> str:
    """Which of PaConvert's files the record's entry belongs in."""
    if mapping.category is Category.ALIAS:
        return ALIASES
    main = mapping.record.main
    return ATTRIBUTES if main.paddle and main.signature is None and not main.params else CALLS


def rule_for(mapping: Mapping) -> dict[str, Any]:
    """The record's entry for PaConvert's JSON. Raises `NotExported` if no rule is faithful."""
    if mapping.record.state:
        raise NotExported(f"it is {mapping.record.state}")
    if mapping.category is Category.COMPOSITE or any(s.recipe for s in mapping.record.sections):
        raise NotExported("it is a recipe of several calls")
    if mapping.category is Category.RETURN_DIFFERS:
        raise NotExported("its result differs")
    if mapping.category is Category.IDENTICAL and all(
        _prefix_suffices(mapping, variant) for variant in mapping.variants
    ):
        return {"Matcher": PREFIX, "paddle_api": mapping.target}
    if len(mapping.variants) > 1:
        raise NotExported("it has overloads")
    variant, target = mapping.variants[0], in_paconvert_spelling(str(mapping.target))
    _check_call(mapping.api, target, variant)
    rule = {"Matcher": GENERIC, "paddle_api": target}
    if file_of(mapping) == ATTRIBUTES:
        return rule
    required = Requirements(mapping, variant)
    handlings = {
        name: Handling("unsupported") if exports_as_unsupported(name, handling) else handling
        for name, (handling, _) in required.handlings.items()
    }
    defaults = {name: value for name, (value, _) in required.defaults.items()}
    _check_arguments(target, variant, handlings, defaults)
    rule |= _arguments(variant.torch or _NO_PARAMETERS, handlings, defaults)
    # PaConvert treats the names in `EXTRA_CODE` specially, so check that the rule does as intended.
    effect = ConverterRule(mapping.api, rule)
    clashes = [name for name, handling in handlings.items() if effect.handling(name) != handling]
    clashes += filter(effect.becomes_extra_code, defaults)
    if clashes:
        raise NotExported(f"PaConvert's own handling of `{clashes[0]}` is in the way")
    return rule


def exports_as_unsupported(name: str, handling: Handling) -> bool:
    """Whether to export an argument such as `device` as unsupported, since no rule can rewrite it.

    Few calls pass such an argument. PaConvert then flags only those calls, and converts the rest.
    """
    return (
        name in SPECIAL_NAMES and handling.kind in ("rewritten", "unknown") and not handling.names
    )


def arguments_of(signature: Signature) -> list[str]:
    """The signature as a rule's `args_list`, without `/`, which PaConvert takes for a name."""
    keywords = [item.name for item in signature.parameters.values() if item.kind == "keyword"]
    return signature.positional + (["*", *keywords] if keywords else [])


def required_count(signature: Signature) -> int:
    """A rule's `min_input_args`: the number of required parameters before the `*`."""
    return sum(signature.parameters[name].required for name in signature.positional)


def _prefix_suffices(mapping: Mapping, variant: Variant) -> bool:
    """Whether replacing the library's name converts every call of this overload."""
    api, target, required = mapping.api, variant.section.paddle, Requirements(mapping, variant)
    reached = ConverterRule(api, {"Matcher": PREFIX}).target
    return (
        target is not None
        and target.api == prefixed(api) == in_paconvert_spelling(str(reached))
        and not (required.defaults or required.moved or variant.section.by_keyword)
        and not any(side.problem for side in (variant.torch, variant.paddle) if side)
        and all(handling.kind == "passed" for handling, _ in required.handlings.values())
        and all(pair.row.torch == pair.row.paddle for pair in variant.unlisted)
        and DROPPED_BY_DEFAULT[PREFIX].isdisjoint(required.handlings)
    )


def _check_call(api: str, target: str, variant: Variant) -> None:
    """Raise `NotExported` unless `GenericMatcher` can turn a call of `api` into one of `target`."""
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


def _check_arguments(
    target: str, variant: Variant, handlings: dict[str, Handling], defaults: dict[str, str | None]
) -> None:
    """Raise `NotExported` unless `GenericMatcher` can treat every argument as the record does."""
    torch, paddle = variant.torch or _NO_PARAMETERS, variant.paddle or _NO_PARAMETERS
    for name, handling in handlings.items():
        parameter = torch.get(name)
        if parameter is None:
            raise NotExported(f"`{name}` has a row but is not in the signature")
        if parameter.kind in ("args", "kwargs"):
            raise NotExported(f"`{parameter.name}` takes any number of arguments")
        if handling.kind == "unknown":
            raise NotExported(f"the record does not say what becomes of `{name}`")
        if handling.kind == "unsupported" and parameter.required:
            raise NotExported(f"`{name}` is required and unsupported")
        if handling.kind == "rewritten":
            raise NotExported(f"`{name}` must be rewritten")
    named = {n for n, item in paddle.parameters.items() if item.kind in ("positional", "keyword")}
    keywords = named - position_only(paddle)
    for name in (*(name for handling in handlings.values() for name in handling.names), *defaults):
        is_unknown = name not in keywords and (paddle.get(name) or not paddle.takes_any_keyword)
        if is_unknown or iskeyword(name):
            raise NotExported(f"`{target}` takes no keyword `{name}`")
    for name, value in defaults.items():
        if value is None:
            raise NotExported(f"Paddle's `{name}` needs a value, and no row has `set` for it")
        if not names_read(value) <= _KNOWN_IN_CONVERTED_CODE:
            raise NotExported(f"`{name}={value}` reads the call, which a rule's default cannot")


def _arguments(
    signature: Signature, handlings: dict[str, Handling], defaults: dict[str, str | None]
) -> dict[str, Any]:
    changes: dict[str, str | list[str]] = {}
    for name, handling in handlings.items():
        if handling.kind == "dropped":
            changes[name] = ""
        elif handling.kind == "passed" and (handling.names != (name,) or name in SPECIAL_NAMES):
            changes[name] = handling.names[0] if len(handling.names) == 1 else list(handling.names)
    for name in defaults:
        if name in EXTRA_CODE and name not in changes.values():
            changes.setdefault(name, name)
    optional = {
        "args_list": arguments_of(signature),
        "kwargs_change": changes,
        "unsupport_args": [
            name for name, handling in handlings.items() if handling.kind == "unsupported"
        ],
        "paddle_default_kwargs": defaults,
    }
    stated = {key: value for key, value in optional.items() if value}
    return {"min_input_args": required_count(signature), **stated}
