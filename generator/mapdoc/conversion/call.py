"""One use of a torch API as Paddle code: which overload it means, and which fixes it gets."""

import ast
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mapdoc.calls.binding import Binding, Mismatch
from mapdoc.calls.facts import Applies, Circumstances, Facts, Hint, no_hint
from mapdoc.calls.matching import Matcher
from mapdoc.calls.operators import Code, as_operator, call_of, is_operator
from mapdoc.calls.syntax import (
    dotted_name,
    may_have_effects,
    nodes_added,
    times_evaluated,
)
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.conversion.fixes import combined
from mapdoc.conversion.overload import bind_use, paddle_code
from mapdoc.conversion.refusal import Refused, Why
from mapdoc.records.fields import Text
from mapdoc.records.model import Caveat, Fix
from mapdoc.records.shims import Shim, shims_needed
from mapdoc.records.signature import bare_names


class ForRelease(NamedTuple):
    """Marks a call as written for a release of Paddle other than the catalogue's."""

    release: str
    is_tried: bool
    """Whether the call, and each of its arguments and fixes, was seen to work on that release."""
    note: Text | None


class Conversion(NamedTuple):
    """The Paddle code for one use of an API, or the reason why there is none: never both."""

    paddle: Code | None
    """The Paddle code: an expression, or a statement for an operator such as `x += 1`."""
    why: Why | None = None
    bindings: tuple[Binding, ...] = ()
    """The call's arguments matched to parameters, once for each overload that it may mean.

    Empty if the call fits no signature.
    """
    repeated: tuple[str, ...] = ()
    """Parameters whose argument holds a call, and is evaluated more than once."""
    dropped: tuple[str, ...] = ()
    """Parameters that were passed and are left out, as their rows say."""
    again: Callable[[Variant, Sequence[Fix]], "Conversion"] | None = None
    """Converts the same call again, by the given section and with the given fixes."""
    fixes: tuple[Fix, ...] = ()
    """The fixes that were applied to `paddle`."""
    met: tuple[Applies, ...] = ()
    """Whether the call meets each of the record's caveats. Empty until they are matched."""
    is_rewritten: bool = True
    """Whether a fix, a recipe or a row's code shaped the call. If not, it needs no shim."""
    variant: Variant | None = None
    """The section that converted it."""
    spelt: ForRelease | None = None

    @property
    def code(self) -> str | None:
        return (dotted_name(self.paddle) or ast.unparse(self.paddle)) if self.paddle else None

    def mends(self, caveat: Caveat) -> bool:
        """Whether `paddle` already avoids the caveat."""
        return self.paddle is not None and (caveat.avoided or caveat.fix in self.fixes)

    def with_fixes(self, fixes: Sequence[Fix]) -> "Conversion":
        """The call with these fixes added. It is refused if a fix does not fit its arguments."""
        wanted = combined([*self.fixes, *fixes])
        if not (self.again and self.variant and self.paddle) or wanted == self.fixes:
            return self
        # A name that is not called has no arguments or result to rewrite.
        if self.variant.torch and not self.bindings[0].is_call:
            return self
        return self.again(self.variant, wanted)._replace(bindings=self.bindings, met=self.met)


def convert_call(
    mapping: Mapping, node: Code, hint: Hint = no_hint, around: Circumstances | None = None
) -> Conversion:
    """The Paddle code, with the fix of each caveat that the call is certain to meet.

    `node` is a call, an operator, or a name that is not called. Pass an alias's real mapping.
    """
    return with_certain_fixes(mapping, convert_by_rows(mapping, node, hint), hint, around)


def with_certain_fixes(
    mapping: Mapping, conversion: Conversion, hint: Hint, around: Circumstances | None = None
) -> Conversion:
    """Match the record's caveats, and apply the fixes of those that the call certainly meets."""
    if not mapping.caveats:
        return conversion
    met = tuple(map(matcher_for(mapping, conversion, hint, around).applies, mapping.caveats))
    answers = zip(mapping.caveats, met, strict=True)
    fixes = [caveat.fix for caveat, answer in answers if caveat.fix and answer == "yes"]
    return conversion._replace(met=met).with_fixes(fixes)


def matcher_for(
    mapping: Mapping, conversion: Conversion, hint: Hint, around: Circumstances | None = None
) -> Matcher:
    around = around or Circumstances()
    if around.forward is None and mapping.api.rpartition(".")[2][:1].isupper():
        around = around._replace(forward=(Facts(),))  # A layer meets its data later.
    return Matcher(mapping.signatures, conversion.bindings, hint, around)


def shims_in(mapping: Mapping, conversion: Conversion) -> tuple[Shim, ...]:
    """The shims that the Paddle code uses, outside the arguments that the call was given."""
    if not (mapping.shims and conversion.paddle and conversion.is_rewritten):
        return ()
    given = (value for binding in conversion.bindings for value in binding.arguments.values())
    added = nodes_added(conversion.paddle, given)
    return shims_needed(mapping.shims, (node.id for node in added if isinstance(node, ast.Name)))


def convert_by_rows(mapping: Mapping, node: Code, hint: Hint = no_hint) -> Conversion:
    """Convert by the rows or recipe of the overload that the call means, with no caveat's fix."""
    results = [convert_section(mapping.api, variant, node, hint) for variant in mapping.variants]
    bound = [result for result in results if result.bindings]
    likely = [result for result in bound if result.bindings[0].fits(hint)] or bound or results[:1]
    if len(likely) > 1 and isinstance(node, ast.Call):
        likely = [result for result in likely if _is_named_for(result.bindings[0])] or likely
    if len(likely) > 1 and all(_reads_alike(likely[0], other) for other in likely[1:]):
        likely = likely[:1]
    bindings = tuple(binding for result in likely for binding in result.bindings)
    if mapping.record.has_no_counterpart:
        reason = Why("removable" if mapping.record.state == "removable" else "missing")
        return Conversion(None, reason, bindings)
    if len(likely) > 1 and isinstance(node, ast.Call) and len({one.code for one in likely}) > 1:
        return Conversion(None, Why("overload"), bindings)
    return likely[0]._replace(bindings=bindings)


def convert_section(
    api: str, variant: Variant, code: Code, hint: Hint = no_hint, fixes: Sequence[Fix] = ()
) -> Conversion:
    """Convert by the rows or recipe of the given overload, with the given fixes."""
    node = (is_operator(api) and call_of(api, code, hint)) or code
    if not isinstance(node, ast.expr):
        return Conversion(None, Why("mismatch"))
    try:
        binding = bind_use(api, variant, node)
    except Refused as refusal:
        return Conversion(None, refusal.why)
    except Mismatch as error:
        has_signature = variant.torch is not None or variant.section.paddle is not None
        return Conversion(None, Why("mismatch", str(error)) if has_signature else Why("no-recipe"))
    try:
        paddle = paddle_code(api, variant, node, binding, hint, fixes)
    except Refused as refusal:
        return Conversion(None, refusal.why, (binding,))
    paddle = _with_value_named(paddle)
    passed, pairs = binding.arguments, (*variant.pairs, *variant.unlisted)
    is_rewritten = bool(
        fixes or variant.section.recipe or any(pair.convert or pair.row.set for pair in pairs)
    )
    if is_rewritten and (name := _written_out_twice(passed, paddle)):
        return Conversion(None, Why("too-long", name), (binding,))
    repeated = repeated_parts(binding, paddle) if is_rewritten else {}
    drops = (pair for pair in pairs if pair.action == "drop")
    dropped = {name for pair in drops for name in bare_names(pair.row.torch)}
    return Conversion(
        as_operator(paddle, api) if is_operator(api) else paddle,
        None,
        (binding,),
        tuple(dict.fromkeys(repeated.values())),
        tuple(name for name in passed if name in dropped and name not in variant.reads),
        lambda section, fixes: convert_section(api, section, code, hint, fixes),
        tuple(fixes),
        is_rewritten=is_rewritten,
        variant=variant,
    )


def _with_value_named(paddle: ast.expr) -> ast.expr:
    """Rewrite `fill(make()) or make()` as a lambda, so that it returns the tensor it filled."""
    match paddle:
        case ast.BoolOp(ast.Or(), [ast.Call() as call, value]) if (
            value in call.args and may_have_effects(value)
        ):
            name = ast.Name("filled")
            arguments = [name if argument is value else argument for argument in call.args]
            body = ast.BoolOp(ast.Or(), [ast.Call(call.func, arguments, call.keywords), name])
            parameters = ast.arguments([], [ast.arg(name.id)], None, [], [], None, [])
            return ast.Call(ast.Lambda(parameters, body), [value], [])
    return paddle


def repeated_parts(binding: Binding, paddle: ast.AST) -> dict[ast.expr, str]:
    """The arguments, or items of them, that contain a call which `paddle` would run twice or more.

    Each maps to the name of its parameter.
    """
    parts = {
        part: name
        for name, value in binding.arguments.items()
        for part in (value.elts if isinstance(value, ast.Tuple | ast.List) else [value])
        if may_have_effects(part)
    }
    times = times_evaluated(parts, paddle) if parts else {}
    return {part: name for part, name in parts.items() if times.get(part, 0) > 1}


def _written_out_twice(passed: dict[str, ast.expr], paddle: ast.expr) -> str | None:
    """The parameter whose argument `paddle` writes twice, though it already repeats a call itself.

    None if there is no such parameter. Along a chain of such calls, the code would double in length
    at each step.
    """
    for name, value in passed.items():
        if isinstance(value, ast.Name | ast.Constant):
            continue
        calls = [node for node in ast.walk(value) if isinstance(node, ast.Call)]
        if len(set(calls)) < len(calls) and Counter(ast.walk(paddle))[value] > 1:
            return name
    return None


def _reads_alike(first: Conversion, second: Conversion) -> bool:
    """Whether two overloads differ only in parameters that the call leaves out."""
    ours, theirs = first.bindings[0], second.bindings[0]

    def passed(binding: Binding) -> list[tuple[str, str | None]]:
        parameters = binding.parameters
        return [(n, parameters[n].annotation) for n in binding.arguments if n in parameters]

    differ = ours.parameters.keys() != theirs.parameters.keys()
    return differ and not ours.is_open and passed(ours) == passed(theirs)


def _is_named_for(binding: Binding) -> bool:
    """Whether the last argument is a variable named as its parameter is, as in `max(x, dim)`."""
    last = list(binding.arguments.items())[-1:]
    return any(dotted_name(value).rpartition(".")[2] == name for name, value in last)
