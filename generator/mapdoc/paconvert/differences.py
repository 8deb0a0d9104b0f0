"""Finding where one PaConvert rule and one record disagree. Either may be the wrong one."""

from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.pairing import are_opposite
from mapdoc.paconvert.export import arguments_of, exports_as_unsupported, required_count
from mapdoc.paconvert.matchers import (
    EXTRA_CODE,
    GENERIC,
    ConverterRule,
    Handling,
    in_paconvert_spelling,
)
from mapdoc.paconvert.requirements import Requirements
from mapdoc.records.signature import Signature


class Disagreement(NamedTuple):
    rule: str
    """The name of the finding's rule, without `paconvert/`."""
    offset: int
    """Where the finding belongs in the record's file."""
    message: str
    param: str | None = None


def disagreements(mapping: Mapping, rule: ConverterRule) -> list[Disagreement]:
    """Compare the rule with each overload, and return the shortest list of disagreements."""
    targets = [variant for variant in mapping.variants if _same_target(variant, rule)]
    sections = (Requirements(mapping, variant) for variant in targets or mapping.variants)
    return min((list(_compare(required, rule)) for required in sections), key=len)


def _same_target(variant: Variant, rule: ConverterRule) -> bool:
    target = variant.section.paddle
    in_rule = in_paconvert_spelling(rule.target or "")
    return target is not None and in_paconvert_spelling(target.api) == in_rule


def _compare(required: Requirements, rule: ConverterRule) -> Iterator[Disagreement]:
    variant, section = required.variant, required.variant.section
    if variant.torch and not rule.keeps_arguments:
        yield from _compare_argument_list(variant.torch, rule, required.start)
    if variant.category is Category.COMPOSITE or section.recipe or section.paddle is None:
        if not rule.is_code:
            message = f"The record is a recipe, but {rule.matcher} only calls `{rule.target}`."
            yield Disagreement("needs-code", section.at, message)
        return
    if not _same_target(variant, rule) and (rule.target or not rule.is_code):
        in_rule = f"`{rule.target}`" if rule.target else "not stated"
        message = f"The record's target is `{section.paddle.api}`; PaConvert's is {in_rule}."
        yield Disagreement("target", section.paddle.at, message)
        # Renames and defaults for two different APIs cannot be compared.
        return
    known = in_paconvert_spelling(section.paddle.api)
    if rule.matcher == GENERIC and known != rule.target:
        message = f"PaConvert 3.3 puts the object into `{known}`, but not into `{rule.target}`."
        yield Disagreement("target", section.paddle.at, message)
    if section.returns and section.returns.action and not rule.is_code:
        message = f"The record says that the result differs, but {rule.matcher} leaves it as it is."
        yield Disagreement("needs-code", section.returns.at, message)
    yield from _compare_handlings(required, rule)
    yield from _compare_defaults(required, rule)
    if rule.keeps_arguments:
        for name in required.moved:
            message = (
                f"`{name}` has another position in Paddle, but {rule.matcher} keeps its place."
            )
            yield Disagreement("arguments", required.handlings[name][1], message, name)


def _compare_argument_list(
    signature: Signature, rule: ConverterRule, at: int
) -> Iterator[Disagreement]:
    if rule.is_code and "args_list" not in rule.entry:
        return
    in_rule = [name for name in rule.entry.get("args_list", ()) if name != "/"]
    rule_names = dict.fromkeys(name.lstrip("*") for name in in_rule if name != "*")
    overloaded = set(rule.entry.get("overload_args_list", ()))
    variadic = any(item.kind in ("args", "kwargs") for item in signature.items)
    lacking = [
        name
        for name, item in signature.parameters.items()
        if item.name not in ("*args", "**kwargs")
        and name not in rule_names
        and name not in overloaded
    ]
    extra = [
        name for name in rule_names if not (signature.get(name) or signature.takes_any_keyword)
    ]
    for name in lacking:
        message = f"The record's signature has `{name}`; PaConvert's `args_list` does not."
        yield Disagreement("arguments", at, message, name)
    for name in extra:
        message = f"PaConvert's `args_list` has `{name}`; the record's signature does not."
        yield Disagreement("arguments", at, message, name)
    if lacking or extra or variadic:
        return
    in_record = arguments_of(signature)
    if _positional(in_record) != _positional(in_rule):
        message = (
            f"By position the record takes ({', '.join(_positional(in_record))}); "
            f"PaConvert takes ({', '.join(_positional(in_rule))})."
        )
        yield Disagreement("arguments", at, message)
    count = required_count(signature)
    if (least := rule.entry.get("min_input_args", count)) != count:
        message = f"The record requires {count} by position; `min_input_args` is {least:g}."
        yield Disagreement("arguments", at, message)


def _positional(arguments: list[str]) -> list[str]:
    return arguments[: arguments.index("*")] if "*" in arguments else arguments


def _compare_handlings(required: Requirements, rule: ConverterRule) -> Iterator[Disagreement]:
    aliased = {pair.name for pair in required.variant.pairs if pair.row.keyword_alias}
    listed = {*rule.entry.get("args_list", ()), *rule.changes}
    for name, (in_record, at) in required.handlings.items():
        in_rule = rule.handling(name)
        opposite = next((new for new in in_rule.names if are_opposite(name, new)), None)
        if opposite and not rule.is_code:
            message = f"PaConvert passes `{name}` unchanged as `{opposite}`, which is its opposite."
            yield Disagreement("opposite", at, message, name)
        elif in_record.kind == "unknown" and name not in listed:
            continue  # Neither side speaks of it.
        elif not _is_equivalent(name, in_record, in_rule, name in aliased) and (
            kind := _conflict(in_record, in_rule, rule)
        ):
            how = f" (`{EXTRA_CODE.get(name, '…')}`)" if in_rule.kind == "extra-code" else ""
            message = f"{_record_says(name, in_record)}; in PaConvert it is {in_rule}{how}."
            yield Disagreement(kind, at, message, name)
    for name in rule.changes:
        if name not in required.handlings and (in_rule := rule.handling(name)).names != (name,):
            message = f"In PaConvert `{name}` is {in_rule}; the record has no such parameter."
            yield Disagreement("rename", required.start, message, name)


def _record_says(name: str, in_record: Handling) -> str:
    if in_record.kind == "unknown":
        return f"The record does not say what becomes of `{name}`"
    if in_record.kind in ("rewritten", "extra-code"):
        into = f" for `{'` and `'.join(in_record.names)}`" if in_record.names else ""
        return f"In the record the value of `{name}` is rewritten{into}"
    return f"In the record `{name}` is {in_record}"


def _is_equivalent(name: str, in_record: Handling, in_rule: Handling, has_alias: bool) -> bool:
    """Whether PaConvert treats an argument differently from the record, but acceptably."""
    if in_rule.kind == "unsupported":
        return exports_as_unsupported(name, in_record)
    if in_rule.kind == "extra-code":
        return (name, in_record.names) == ("requires_grad", ("stop_gradient",))
    return has_alias and in_record.kind == "passed" and in_rule == Handling("passed", (name,))


def _conflict(in_record: Handling, in_rule: Handling, rule: ConverterRule) -> str | None:
    """The finding to report if the record and PaConvert treat an argument in conflicting ways.

    Returns its name without `paconvert/`, or None if there is no conflict.
    """
    if in_record == in_rule or in_rule.kind == "unknown":
        return None
    if in_record.kind == "unknown":
        return "undecided"
    if in_record.kind in ("rewritten", "extra-code") and in_rule.kind != "unsupported":
        if not rule.is_code:
            return "needs-code"
        # The matcher's code may do the rewriting, before or after the change of name.
        names_differ = in_record.names and in_rule.names and in_record.names != in_rule.names
        return "rename" if names_differ else None
    return "rename" if in_record.kind == in_rule.kind == "passed" else "decision"


def _compare_defaults(required: Requirements, rule: ConverterRule) -> Iterator[Disagreement]:
    for name, (in_record, at) in required.defaults.items():
        in_rule = rule.defaults.get(name)
        if in_rule is None and not rule.is_code:
            wanted = (
                f"passes `{name}={in_record}`"
                if in_record
                else f"needs a value for Paddle's `{name}`"
            )
            yield Disagreement("default", at, f"The record {wanted}; PaConvert passes none.", name)
        elif in_rule is not None and in_record is not None and not same_default(in_record, in_rule):
            message = (
                f"The record passes `{name}={in_record}`; PaConvert passes `{name}={in_rule}`."
            )
            yield Disagreement("default", at, message, name)
        elif rule.becomes_extra_code(name):
            message = f"PaConvert turns its default for `{name}` into `{EXTRA_CODE[name]}`."
            yield Disagreement("default", at, message, name)
    for name, in_rule in rule.defaults.items():
        parameter = paddle.get(name) if (paddle := required.variant.paddle) else None
        usual = parameter.default if parameter else None
        if name not in required.defaults and not (usual and same_default(usual, in_rule)):
            message = f"PaConvert passes `{name}={in_rule}`; the record has no `set` for it."
            yield Disagreement("default", required.start, message, name)
