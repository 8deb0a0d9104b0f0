"""Where one rule and one record disagree. Either may be the wrong one."""

from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.pairing import are_opposite
from mapdoc.paconvert.export import arguments_of, is_left_to_a_person, required_count
from mapdoc.paconvert.matchers import EXTRA_CODE, GENERIC, ConverterRule, Fate, respelled
from mapdoc.paconvert.requirements import Requirements
from mapdoc.records.signature import Signature


class Disagreement(NamedTuple):
    rule: str
    offset: int
    """In the record."""
    message: str
    param: str | None = None


def disagreements(mapping: Mapping, rule: ConverterRule) -> list[Disagreement]:
    """The rule is held against the overload that it fits best."""
    targets = [variant for variant in mapping.variants if _same_target(variant, rule)]
    sections = (Requirements(mapping, variant) for variant in targets or mapping.variants)
    return min((list(_compare(required, rule)) for required in sections), key=len)


def _same_target(variant: Variant, rule: ConverterRule) -> bool:
    target = variant.section.paddle
    return target is not None and respelled(target.api) == respelled(rule.target or "")


def _compare(required: Requirements, rule: ConverterRule) -> Iterator[Disagreement]:
    variant, section = required.variant, required.variant.section
    if variant.torch and not rule.keeps_arguments:
        yield from _argument_list(variant.torch, rule, required.start)
    if variant.category is Category.COMPOSITE or section.recipe or section.paddle is None:
        if not rule.is_code:
            message = f"The record is a recipe, but {rule.matcher} only calls `{rule.target}`."
            yield Disagreement("needs-code", section.at, message)
        return
    if not _same_target(variant, rule) and (rule.target or not rule.is_code):
        theirs = f"`{rule.target}`" if rule.target else "not stated"
        message = f"The record's target is `{section.paddle.api}`; PaConvert's is {theirs}."
        yield Disagreement("target", section.paddle.at, message)
        # Renames and defaults that are meant for two different APIs say nothing of each other.
        return
    if rule.matcher == GENERIC and (known := respelled(section.paddle.api)) != rule.target:
        message = f"PaConvert 3.3 puts the object into `{known}`, but not into `{rule.target}`."
        yield Disagreement("target", section.paddle.at, message)
    if section.returns and section.returns.action and not rule.is_code:
        message = f"The record says that the result differs, but {rule.matcher} leaves it as it is."
        yield Disagreement("needs-code", section.returns.at, message)
    yield from _fates(required, rule)
    yield from _defaults(required, rule)
    if rule.keeps_arguments:
        for name in required.moved:
            message = (
                f"`{name}` has another position in Paddle, but {rule.matcher} keeps its place."
            )
            yield Disagreement("arguments", required.fates[name][1], message, name)


def _argument_list(signature: Signature, rule: ConverterRule, at: int) -> Iterator[Disagreement]:
    if rule.is_code and "args_list" not in rule.entry:
        return
    theirs = [name for name in rule.entry.get("args_list", ()) if name != "/"]
    their_names = dict.fromkeys(name.lstrip("*") for name in theirs if name != "*")
    overloaded = set(rule.entry.get("overload_args_list", ()))
    variadic = any(item.kind in ("args", "kwargs") for item in signature.items)
    lacking = [
        name
        for name, item in signature.parameters.items()
        if item.name not in ("*args", "**kwargs")
        and name not in their_names
        and name not in overloaded
    ]
    extra = [
        name for name in their_names if not (signature.get(name) or signature.takes_any_keyword)
    ]
    for name in lacking:
        message = f"The record's signature has `{name}`; PaConvert's `args_list` does not."
        yield Disagreement("arguments", at, message, name)
    for name in extra:
        message = f"PaConvert's `args_list` has `{name}`; the record's signature does not."
        yield Disagreement("arguments", at, message, name)
    if lacking or extra or variadic:
        return
    ours = arguments_of(signature)
    if _positional(ours) != _positional(theirs):
        message = (
            f"By position the record takes ({', '.join(_positional(ours))}); "
            f"PaConvert takes ({', '.join(_positional(theirs))})."
        )
        yield Disagreement("arguments", at, message)
    count = required_count(signature)
    if (least := rule.entry.get("min_input_args", count)) != count:
        message = f"The record requires {count} by position; `min_input_args` is {least:g}."
        yield Disagreement("arguments", at, message)


def _positional(arguments: list[str]) -> list[str]:
    return arguments[: arguments.index("*")] if "*" in arguments else arguments


def _fates(required: Requirements, rule: ConverterRule) -> Iterator[Disagreement]:
    aliased = {pair.name for pair in required.variant.pairs if pair.row.keyword_alias}
    listed = {*rule.entry.get("args_list", ()), *rule.changes}
    for name, (ours, at) in required.fates.items():
        theirs = rule.fate(name)
        opposite = next((new for new in theirs.names if are_opposite(name, new)), None)
        if opposite and not rule.is_code:
            message = f"PaConvert passes `{name}` unchanged as `{opposite}`, which is its opposite."
            yield Disagreement("opposite", at, message, name)
        elif ours.kind == "unknown" and name not in listed:
            continue  # Neither side speaks of it.
        elif not _is_as_good(name, ours, theirs, name in aliased) and (
            kind := _conflict(ours, theirs, rule)
        ):
            how = f" (`{EXTRA_CODE.get(name, '…')}`)" if theirs.kind == "extra-code" else ""
            message = f"{_wish(name, ours)}; in PaConvert it is {theirs}{how}."
            yield Disagreement(kind, at, message, name)
    for name in rule.changes:
        if name not in required.fates and (theirs := rule.fate(name)).names != (name,):
            message = f"In PaConvert `{name}` is {theirs}; the record has no such parameter."
            yield Disagreement("rename", required.start, message, name)


def _wish(name: str, ours: Fate) -> str:
    if ours.kind == "unknown":
        return f"The record does not say what becomes of `{name}`"
    if ours.kind in ("rewritten", "extra-code"):
        into = f" for `{'` and `'.join(ours.names)}`" if ours.names else ""
        return f"In the record the value of `{name}` is rewritten{into}"
    return f"In the record `{name}` is {ours}"


def _is_as_good(name: str, ours: Fate, theirs: Fate, has_alias: bool) -> bool:
    """Whether the rule serves the record in another way than the record's own."""
    if theirs.kind == "unsupported":
        return is_left_to_a_person(name, ours)
    if theirs.kind == "extra-code":
        return (name, ours.names) == ("requires_grad", ("stop_gradient",))
    return has_alias and ours.kind == "passed" and theirs == Fate("passed", (name,))


def _conflict(ours: Fate, theirs: Fate, rule: ConverterRule) -> str | None:
    """The name of the check that the two fates fail, if any."""
    if ours == theirs or theirs.kind == "unknown":
        return None
    if ours.kind == "unknown":
        return "undecided"
    if ours.kind in ("rewritten", "extra-code") and theirs.kind != "unsupported":
        if not rule.is_code:
            return "needs-code"
        # The matcher's code may do the rewriting, before or after the change of name.
        return "rename" if ours.names and theirs.names and ours.names != theirs.names else None
    return "rename" if ours.kind == theirs.kind == "passed" else "decision"


def _defaults(required: Requirements, rule: ConverterRule) -> Iterator[Disagreement]:
    for name, (ours, at) in required.defaults.items():
        theirs = rule.defaults.get(name)
        if theirs is None and not rule.is_code:
            wanted = f"passes `{name}={ours}`" if ours else f"needs a value for Paddle's `{name}`"
            yield Disagreement("default", at, f"The record {wanted}; PaConvert passes none.", name)
        elif theirs is not None and ours is not None and not same_default(ours, theirs):
            message = f"The record passes `{name}={ours}`; PaConvert passes `{name}={theirs}`."
            yield Disagreement("default", at, message, name)
        elif rule.becomes_extra_code(name):
            message = f"PaConvert turns its default for `{name}` into `{EXTRA_CODE[name]}`."
            yield Disagreement("default", at, message, name)
    for name, theirs in rule.defaults.items():
        parameter = paddle.get(name) if (paddle := required.variant.paddle) else None
        usual = parameter.default if parameter else None
        if name not in required.defaults and not (usual and same_default(usual, theirs)):
            message = f"PaConvert passes `{name}={theirs}`; the record has no `set` for it."
            yield Disagreement("default", required.start, message, name)
