"""One use of a torch API as Paddle code. Its arguments are taken as they are."""

import ast
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mapdoc.calls.binding import Binding, Mismatch, bind
from mapdoc.calls.facts import Applies, Circumstances, Facts, Hint, no_hint
from mapdoc.calls.matching import Matcher
from mapdoc.calls.operators import Code, as_operator, call_of, is_operator
from mapdoc.calls.syntax import dotted_name, may_have_effects, name_node, times_evaluated
from mapdoc.catalogue.mapping import Mapping, Pair, Variant
from mapdoc.conversion.fixes import combined
from mapdoc.conversion.refusal import Refused, Why
from mapdoc.conversion.rows import RowReader
from mapdoc.conversion.writing import Argument, written_call
from mapdoc.records.model import Caveat, Fix
from mapdoc.records.naming import LOWER_CASE_CLASSES, is_method, namespace_of
from mapdoc.records.shims import Shim, shims_needed
from mapdoc.records.signature import bare_names, parse_signature

# These take no object first when they are called on their class.
CLASS_METHODS = (
    *(f"torch.autograd.Function.{name}" for name in ("apply", "backward", "forward")),
    "torch.distributed.tensor.DTensor.from_local",
    "torch.nn.SyncBatchNorm.convert_sync_batchnorm",
    "torch.utils.cpp_extension.BuildExtension.with_options",
)


class Conversion(NamedTuple):
    """Exactly one of `paddle` and `why` is set."""

    paddle: Code | None
    """A statement only for an operator that is one, such as `x += 1`."""
    why: Why | None = None
    bindings: tuple[Binding, ...] = ()
    """One for each overload that the call may mean; none if it fits no signature."""
    repeated: tuple[str, ...] = ()
    """Parameters whose argument holds a call, and is evaluated more than once."""
    dropped: tuple[str, ...] = ()
    """Parameters that were passed and are left out, as their rows say."""
    again: Callable[[Sequence[Fix]], "Conversion"] | None = None
    """The same call, converted with those fixes."""
    fixes: tuple[Fix, ...] = ()
    """Those that `paddle` has."""
    met: tuple[Applies, ...] = ()
    """For each of the record's caveats, once they have been matched."""

    @property
    def code(self) -> str | None:
        return (dotted_name(self.paddle) or ast.unparse(self.paddle)) if self.paddle else None

    def mends(self, caveat: Caveat) -> bool:
        """Whether `paddle` already avoids the caveat."""
        return self.paddle is not None and (caveat.avoided or caveat.fix in self.fixes)

    def with_fixes(self, fixes: Sequence[Fix]) -> "Conversion":
        """With these too. One that cannot be written for these arguments leaves it to a person."""
        wanted = combined([*self.fixes, *fixes])
        if self.again is None or self.paddle is None or wanted == self.fixes:
            return self
        return self.again(wanted)._replace(bindings=self.bindings, met=self.met)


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
    """Those that the Paddle code uses, outside the arguments that the call was given."""
    if not (mapping.shims and conversion.paddle):
        return ()
    given = (value for binding in conversion.bindings for value in binding.arguments.values())
    added = set(ast.walk(conversion.paddle)).difference(*map(ast.walk, given))
    return shims_needed(mapping.shims, (node.id for node in added if isinstance(node, ast.Name)))


def convert_by_rows(mapping: Mapping, node: Code, hint: Hint = no_hint) -> Conversion:
    """By the table or recipe of the overload that the call means, with no caveat's fix."""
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
    if isinstance(node, ast.Call) and _disagree(likely):
        return Conversion(None, Why("overload"), bindings)
    return likely[0]._replace(bindings=bindings)


def convert_section(
    api: str, variant: Variant, code: Code, hint: Hint = no_hint, fixes: Sequence[Fix] = ()
) -> Conversion:
    """As `convert_by_rows`, where the overload is known."""
    node = (is_operator(api) and call_of(api, code, hint)) or code
    if not isinstance(node, ast.expr):
        return Conversion(None, Why("mismatch"))
    try:
        binding = _bound(api, variant, node)
    except Refused as refusal:
        return Conversion(None, refusal.why)
    except Mismatch as error:
        has_signature = variant.torch is not None or variant.section.paddle is not None
        return Conversion(None, Why("mismatch", str(error)) if has_signature else Why("no-recipe"))
    try:
        paddle = _converted(api, variant, node, binding, hint, fixes)
        if isinstance(node, ast.Call) and _calls_base_class(api, node, binding):
            paddle = _unbound(variant, paddle, binding.arguments["self"])
    except Refused as refusal:
        return Conversion(None, refusal.why, (binding,))
    passed, pairs = binding.arguments, (*variant.pairs, *variant.unlisted)
    is_rewritten = (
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
        # A name that is not called has no arguments or result to rewrite.
        partial(convert_section, api, variant, code, hint)
        if binding.is_call or not variant.torch
        else None,
        tuple(fixes),
    )


def repeated_parts(binding: Binding, paddle: ast.AST) -> dict[ast.expr, str]:
    """The arguments, or their items, that hold a call and run twice, each with its parameter."""
    parts = {
        part: name
        for name, value in binding.arguments.items()
        for part in (value.elts if isinstance(value, ast.Tuple | ast.List) else [value])
        if may_have_effects(part)
    }
    times = times_evaluated(parts, paddle) if parts else {}
    return {part: name for part, name in parts.items() if times.get(part, 0) > 1}


def takes_other_arguments(variant: Variant) -> bool:
    """Whether a call may need more than the Paddle name.

    Callers seldom name the first parameter or pass `out`, and Paddle raises if they do.
    """
    section = variant.section
    if section.recipe or (section.returns and section.returns.action not in (None, "drop")):
        return True
    parameters = variant.torch.parameters if variant.torch else {}
    first = next(iter(parameters), "")

    def changes(pair: Pair) -> bool:
        if pair.torch and pair.torch.kind in ("args", "kwargs"):
            return bool(pair.action or pair.convert)
        by_keyword = pair.name == first or carries_as_written(pair, by_position=False)
        return pair.name != "out" and not (
            by_keyword and carries_as_written(pair, by_position=True)
        )

    return any(map(changes, (*variant.pairs, *variant.unlisted)))


def carries_as_written(pair: Pair, *, by_position: bool) -> bool:
    """Whether the row's argument may stay as it is, and may as well be left out."""
    if not pair.row.torch:
        return pair.row.set is None and not pair.row.convert
    is_plain = bool(pair.row.paddle) and not (pair.action or pair.default_differs)
    return is_plain and not (
        pair.moved if by_position else pair.renamed and not pair.row.keyword_alias
    )


def has_receiver(api: str, callee: ast.Attribute) -> bool:
    """Whether a member is taken from an object, as in `x.abs`, and not from its class."""
    owner, written = namespace_of(api), dotted_name(callee.value)
    if owner in LOWER_CASE_CLASSES:  # `x.dtype` is an object, and only `torch.dtype` the class.
        return written != owner
    return is_method(api) and written.rpartition(".")[2] != owner.rpartition(".")[2]


def _bound(api: str, variant: Variant, node: ast.expr) -> Binding:
    callee = node.func if isinstance(node, ast.Call) else node
    positional: Sequence[ast.expr] = node.args if isinstance(node, ast.Call) else ()
    receiver = None
    if isinstance(callee, ast.Attribute) and has_receiver(api, callee):
        receiver = callee.value
    elif is_method(api) and positional and api not in CLASS_METHODS:
        receiver, *positional = positional
        if isinstance(receiver, ast.Starred):
            raise Refused("unpacked")
    elif api.startswith("torch.Tensor.") and isinstance(node, ast.Call):
        raise Mismatch("self")
    signature = variant.torch or parse_signature("()")
    if signature.problem or (variant.torch is None and isinstance(node, ast.Call)):
        raise Mismatch("")
    # Of a function that is only named, nothing says what it will be given.
    keywords = node.keywords if isinstance(node, ast.Call) else [ast.keyword(None, node)]
    binding = bind(signature, positional, keywords if variant.torch else ())
    binding = binding._replace(is_call=isinstance(node, ast.Call))
    if receiver is None:
        return binding
    return binding._replace(arguments={"self": receiver, **binding.arguments})


def _calls_base_class(api: str, call: ast.Call, binding: Binding) -> bool:
    """As `nn.Module.train(self, mode)` does, where `self.train(mode)` would call the override."""
    receiver = binding.arguments.get("self")
    is_unbound = receiver is not None and call.args[:1] == [receiver]
    return is_unbound and (
        not api.startswith("torch.Tensor.") or dotted_name(call.args[0]) == "self"
    )


def _unbound(variant: Variant, paddle: ast.expr, receiver: ast.expr) -> ast.expr:
    target = variant.section.paddle.api if variant.section.paddle else ""
    match paddle:
        case ast.Call(ast.Attribute(owner, name), arguments, keywords) if owner is receiver:
            if is_method(target) and target.endswith(f".{name}"):
                return ast.Call(name_node(target), [receiver, *arguments], keywords)
    raise Refused("no-recipe")


def _written_out_twice(passed: dict[str, ast.expr], paddle: ast.expr) -> str | None:
    """A repeated argument that itself repeats a call. Along a chain, it would keep doubling."""
    for name, value in passed.items():
        if isinstance(value, ast.Name | ast.Constant):
            continue
        calls = [node for node in ast.walk(value) if isinstance(node, ast.Call)]
        if len(set(calls)) < len(calls) and Counter(ast.walk(paddle))[value] > 1:
            return name
    return None


def _disagree(results: list[Conversion]) -> bool:
    return len(results) > 1 and len({result.code for result in results}) > 1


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


def _converted(
    api: str, variant: Variant, node: ast.expr, binding: Binding, hint: Hint, fixes: Sequence[Fix]
) -> ast.expr:
    section, target = variant.section, variant.section.paddle
    is_only_named = variant.torch is not None and not isinstance(node, ast.Call)
    if section.recipe and not is_only_named:
        return RowReader(variant, binding, hint, fixes).recipe(section.recipe)
    if target is None or section.composite:
        raise Refused("no-recipe")
    receiver = binding.arguments.get("self")
    if is_only_named:
        if receiver and not is_method(target.api):
            raise Refused("no-recipe")
        return _callee(target.api, receiver)
    if section.returns and section.returns.action not in (None, "drop"):
        raise Refused("returns")
    if variant.paddle and variant.paddle.problem:
        raise Refused("mismatch")
    receiver_names = ["self", *["input"] * ("input" not in binding.parameters)]
    if is_method(target.api) and not is_method(api) and binding.arguments:
        # Where a function maps to a method, its first parameter becomes the receiver.
        first = next(iter(binding.parameters))
        receiver, receiver_names = binding.arguments.get(first), [first]
        if receiver is None:
            raise Refused("unpacked")
        others = tuple(pair for pair in variant.pairs if first not in pair.row.torch)
        unlisted = tuple(pair for pair in variant.unlisted if first not in pair.row.torch)
        variant = variant._replace(pairs=others, unlisted=unlisted)
    rows = RowReader(variant, binding, hint, fixes)
    # A rewrite may have replaced the receiver, as `x.to(dtype=dtype)` does.
    receiver = next(
        (rows.binding.arguments[n] for n, v in binding.arguments.items() if v is receiver), None
    )
    arguments = _in_order(rows.arguments(), list(binding.arguments))
    taken_as = variant.receiver.bare_name if variant.receiver else "self"
    if receiver:
        arguments = {taken_as: Argument(receiver, in_place=True), **arguments}
    names = dict.fromkeys(receiver_names, taken_as) if receiver else {}
    arguments = rows.fixer.arguments(variant, arguments, names)
    receiver = arguments.pop("self").value if "self" in arguments else None
    callee, shim = _callee(target.api, receiver), rows.fixer.callee(target.api)
    if variant.paddle is None:
        return rows.finished(callee)
    _check_complete(variant, binding, arguments)
    if shim:
        # A shim knows Paddle's names, and not the aliases that Paddle also accepts.
        arguments = {name: one._replace(keyword=None) for name, one in arguments.items()}
    call = written_call(shim or callee, variant.paddle, arguments)
    if shim and receiver and is_method(target.api):
        call.args.insert(0, receiver)
    if binding.unplaced and any(keyword.arg not in binding.keywords for keyword in call.keywords):
        raise Refused("unpacked")
    call.args += binding.unplaced
    call.keywords += binding.unnamed
    return rows.finished(call)


def _callee(target: str, receiver: ast.expr | None) -> ast.expr:
    if receiver and is_method(target):
        return ast.Attribute(receiver, str(target).rpartition(".")[2])
    return name_node(target)


def _in_order(arguments: dict[str, Argument], passed: list[str]) -> dict[str, Argument]:
    """As the call had them, so that they are evaluated in the same order. Added ones go last."""
    rank = {name: at for at, name in enumerate(passed)}
    return dict(
        sorted(arguments.items(), key=lambda item: rank.get(item[1].source or "", len(rank)))
    )


def _check_complete(variant: Variant, binding: Binding, arguments: dict[str, Argument]) -> None:
    """Paddle gets all that it requires, and what the call hides needs no change."""
    assert variant.paddle is not None
    for keyword in binding.unnamed:
        if keyword.arg and not (
            variant.paddle.takes_any_keyword or variant.paddle.get(keyword.arg)
        ):
            raise Refused("rewrite", keyword.arg)
    if not binding.is_open:
        for name, parameter in variant.paddle.parameters.items():
            if parameter.required and name not in arguments and name != "self":
                raise Refused("paddle-needs", name)
        return
    has_keywords = any(keyword.arg is None for keyword in binding.unnamed)
    for pair in (*variant.pairs, *variant.unlisted):
        if pair.row.torch and not binding.arguments.keys() >= set(bare_names(pair.row.torch)):
            may_be_placed = binding.unplaced and pair.torch and pair.torch.kind != "keyword"
            if (may_be_placed and not carries_as_written(pair, by_position=True)) or (
                has_keywords and not carries_as_written(pair, by_position=False)
            ):
                raise Refused("unpacked", pair.name)
