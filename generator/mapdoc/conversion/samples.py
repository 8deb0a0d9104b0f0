"""Calls written from a signature alone, for a page to show or `verify` to run."""

import ast
import re
from collections.abc import Collection, Iterator
from itertools import combinations, product
from keyword import iskeyword
from typing import NamedTuple

from mapdoc.calls.binding import expected_kinds
from mapdoc.calls.facts import Applies, Facts, Hint, ValueKind
from mapdoc.calls.operators import Code, as_operator, is_operator
from mapdoc.calls.syntax import dotted_name, name_node, names_read
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.conversion.call import Conversion, convert_section, matcher_for, with_certain_fixes
from mapdoc.conversion.writing import Argument, written_call
from mapdoc.records.model import Caveat, Fix
from mapdoc.records.naming import is_method, namespace_of
from mapdoc.records.signature import bare_names

# Each subset of a condition's parameters may be tried.
_MOST_NAMES = 6


class Sample(NamedTuple):
    torch: str
    conversion: Conversion
    """The call converted by the rows or the recipe, without any caveat's fix."""
    hint: Hint

    def fixed(self, real: Mapping) -> Conversion:
        """The conversion with the fixes of the caveats that every such call meets."""
        return with_certain_fixes(real, self.conversion, self.hint)


def torch_call(
    api: str,
    variant: Variant,
    values: dict[str, ast.expr],
    *,
    by_keyword: bool | tuple[str, ...] | None = None,
) -> Code:
    """Write a torch call as people do: required arguments by position, and the rest by keyword.

    `by_keyword` overrides that, as far as the signature allows: for all arguments, or by naming
    those to pass by keyword. `self` is a method's receiver. `*args` is passed item by item.
    """
    member = api.rpartition(".")[2]
    callee = ast.Attribute(values["self"], member) if "self" in values else name_node(api)
    if variant.torch is None:
        return callee
    parameters = variant.torch.parameters
    if by_keyword is None:
        by_keyword = tuple(name for name in list(parameters)[1:] if not parameters[name].required)
    elif isinstance(by_keyword, bool):
        by_keyword = tuple(parameters) if by_keyword else ()
    arguments = {
        name: Argument(values[name], by_position=name not in by_keyword)
        for name in parameters
        if name in values and name != "self"
    }
    if is_operator(api):
        arguments = {
            name: Argument(item.value, by_position=True) for name, item in arguments.items()
        }
        return as_operator(written_call(callee, variant.torch, arguments))
    return written_call(callee, variant.torch, arguments)


def sample_conversion(
    api: str, variant: Variant, shown: Collection[str] = (), unknown: Collection[str] = ()
) -> Sample:
    """Write and convert the plainest call, with the optional parameters in `shown` added.

    Each argument is a variable named after its parameter. It is taken to hold what the parameter
    usually takes, unless it is in `unknown`.
    """
    parameters = variant.torch.parameters if variant.torch else {}
    shown = [*shown, *_headline(variant, shown)]
    kinds: dict[str, ValueKind] = {}
    values: dict[str, ast.expr] = {}
    for name, parameter in parameters.items():
        spread = parameter.kind == "args"
        if parameter.required or name in shown or (spread and _is_converted(name, variant)):
            variable = ast.Name(name + "_" * iskeyword(name))
            expected = expected_kinds(parameter)
            is_known = len(expected) == 1 and not _may_be_list(name, expected[0], variant)
            kinds[variable.id] = expected[0] if is_known else "object"
            values[name] = ast.Tuple([ast.Starred(variable)]) if spread else variable
    values = {n: v for n, v in values.items() if parameters[n].kind != "kwargs" and n != "self"}
    member = api.rpartition(".")[2]
    # An upper-case member is a constant of its class, such as an enumeration's.
    if is_method(api) and not (member.isupper() and len(member) > 1):
        is_tensor = namespace_of(api).endswith(".Tensor")
        receiver = "x" if is_tensor else "obj"
        receiver = "self" if receiver in parameters else receiver
        values["self"], kinds[receiver] = ast.Name(receiver), "tensor" if is_tensor else "object"
    call = torch_call(api, variant, values)

    def hint(node: ast.expr) -> Facts | None:
        is_known = isinstance(node, ast.Name) and node.id not in unknown
        return Facts(kinds.get(dotted_name(node))) if is_known else None

    return Sample(ast.unparse(call), convert_section(api, variant, call, hint), hint)


def sample_with_fix(api: str, real: Mapping, caveat: Caveat) -> tuple[str, Conversion] | None:
    """The plainest call that may meet the caveat, converted with its fix."""
    if caveat.fix is None or real.record.has_no_counterpart:
        return None
    for sample, answers in _candidates(api, real, caveat.if_ or "", caveat.fix):
        matcher = matcher_for(real, sample.conversion, sample.hint)
        if not caveat.if_ or matcher.meets(caveat.if_) in answers:
            conversion = sample.fixed(real).with_fixes([caveat.fix])
            if conversion.mends(caveat):
                return sample.torch, conversion
    return None


def _candidates(
    api: str, real: Mapping, condition: str, fix: Fix
) -> Iterator[tuple[Sample, tuple[Applies, ...]]]:
    """Yield sample calls that may meet the condition, each with the verdicts that qualify it.

    A verdict is `yes` or `maybe`: whether the call meets the condition. They pass the parameters
    that the fix reads, so that a reader sees where each one goes.
    """
    words, read = re.findall(r"\w+", condition), [n for code in fix.codes for n in names_read(code)]
    for variant in real.variants:
        yield sample_conversion(api, variant, _choices(read, variant)[0]), ("yes",)
    # A condition may be about an unusual argument, such as a number in place of a tensor,
    # or about a call that lacks the `headline`.
    bare = [one._replace(section=one.section._replace(headline=())) for one in real.variants]
    for variants, unknown in product((real.variants, bare), ((), words)):
        for variant in variants:
            for shown in _choices([*words, *read], variant):
                yield sample_conversion(api, variant, shown, unknown), ("yes", "maybe")


def _choices(words: Collection[str], variant: Variant) -> list[tuple[str, ...]]:
    """The subsets of the optional parameters among `words`, in the order in which to try them.

    Larger ones come first. Those with parameters that Paddle lacks come last, since most such
    parameters are deprecated, as `size_average` is.
    """
    parameters = variant.torch.parameters if variant.torch else {}
    names = [n for n in parameters if n in words and not parameters[n].required][:_MOST_NAMES]
    lacking = {pair.name for pair in variant.pairs if not pair.row.paddle}
    choices = (some for size in range(len(names) + 1) for some in combinations(names, size))
    return sorted(choices, key=lambda some: (len(lacking.intersection(some)), -len(some)))


def _headline(variant: Variant, shown: Collection[str]) -> list[str]:
    """The optional parameters that the section's `headline` adds to a sample call.

    Those that `shown` rules out are omitted, as `probs` is when `logits` is shown.
    """
    replaced = {
        name
        for row in (pair.row for pair in variant.pairs)
        if not names_read(row.set).isdisjoint(shown)
        or not set(bare_names(row.torch)).isdisjoint(shown)
        for name in bare_names(row.torch)
    }
    return [name for name in variant.section.headline if name not in replaced]


def _is_converted(name: str, variant: Variant) -> bool:
    """Whether a sample call should pass the `*args` parameter `name`.

    It should not if nothing carries it over to Paddle, as with those of `torch.nn.Module`.
    """
    if variant.section.recipe or variant.section.composite or variant.paddle is None:
        return True
    if any(parameter.kind == "args" for parameter in variant.paddle.parameters.values()):
        return True
    return any(name in bare_names(pair.row.torch) for pair in variant.pairs)


def _may_be_list(name: str, kind: ValueKind, variant: Variant) -> bool:
    """Whether the recipe also takes a list where the parameter's name suggests one tensor."""
    test = f"isinstance({name}, (list, tuple))"
    return kind == "tensor" and test in (variant.section.recipe or "")
