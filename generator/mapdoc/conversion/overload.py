"""Converting a use by one overload: match its arguments, then apply the rows or the recipe."""

import ast
from collections.abc import Sequence

from mapdoc.calls.binding import Binding, Mismatch, bind
from mapdoc.calls.facts import Hint
from mapdoc.calls.syntax import (
    dotted_name,
    name_node,
)
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.conversion.refusal import Refused
from mapdoc.conversion.rows import RowReader
from mapdoc.conversion.writing import Argument, written_call
from mapdoc.records.model import Fix
from mapdoc.records.naming import LOWER_CASE_CLASSES, is_method, namespace_of
from mapdoc.records.signature import Signature, bare_names, parse_signature

# These take no object first when they are called on their class.
CLASS_METHODS = (
    *(f"torch.autograd.Function.{name}" for name in ("apply", "backward", "forward")),
    "torch.distributed.tensor.DTensor.from_local",
    "torch.nn.SyncBatchNorm.convert_sync_batchnorm",
    "torch.utils.cpp_extension.BuildExtension.with_options",
)


def has_receiver(api: str, callee: ast.Attribute) -> bool:
    """Whether a member is taken from an object, as in `x.abs`, and not from its class."""
    owner, written = namespace_of(api), dotted_name(callee.value)
    if owner in LOWER_CASE_CLASSES:  # `x.dtype` is an object, and only `torch.dtype` the class.
        return written != owner
    return is_method(api) and written.rpartition(".")[2] != owner.rpartition(".")[2]


def bind_use(api: str, variant: Variant, node: ast.expr) -> Binding:
    """Bind a use's arguments to the overload's parameters, with any receiver as `self`."""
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


def paddle_code(
    api: str, variant: Variant, node: ast.expr, binding: Binding, hint: Hint, fixes: Sequence[Fix]
) -> ast.expr:
    """The Paddle expression for a bound use. Raises `Refused` if it must be written by hand."""
    paddle = _converted(api, variant, node, binding, hint, fixes)
    if isinstance(node, ast.Call) and _calls_base_class(api, node, binding):
        return _unbound(variant, paddle, binding.arguments["self"])
    return paddle


def takes_other_arguments(variant: Variant) -> bool:
    """Whether converting a call may take more than replacing the API's name.

    The first parameter's name and `out` do not count: callers seldom pass them by keyword, and
    Paddle raises an error if they do.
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
    """Whether the row's argument can be copied to Paddle unchanged, and can also be left out.

    `by_position` says whether it is passed by position or by keyword.
    """
    if not pair.row.torch:
        return pair.row.set is None and not pair.row.convert
    is_plain = bool(pair.row.paddle) and not (pair.action or pair.default_differs)
    return is_plain and not (
        pair.moved if by_position else pair.renamed and not pair.row.keyword_alias
    )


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
        arguments = {taken_as: Argument(receiver, by_position=True), **arguments}
    names = dict.fromkeys(receiver_names, taken_as) if receiver else {}
    arguments = rows.fixer.arguments(variant, arguments, names)
    receiver = arguments.pop("self").value if "self" in arguments else None
    callee, shim = _callee(target.api, receiver), rows.fixer.callee(target.api)
    if variant.paddle is None:
        return rows.finished(callee)
    _check_complete(variant, binding, arguments)
    if shim:
        arguments = _for_shim(arguments, variant.paddle)
    call = written_call(shim or callee, variant.paddle, arguments)
    if shim and receiver and is_method(target.api):
        call.args.insert(0, receiver)
    if binding.unplaced and any(keyword.arg not in binding.keywords for keyword in call.keywords):
        raise Refused("unpacked")
    call.args += binding.unplaced
    call.keywords += binding.unnamed
    return rows.finished(call)


def _for_shim(arguments: dict[str, Argument], signature: Signature) -> dict[str, Argument]:
    """The arguments as a shim takes them: the required by position, and no keyword aliases.

    One shim may wrap several APIs that name their operands differently.
    """
    required = {name for name, parameter in signature.parameters.items() if parameter.required}
    return {
        name: one._replace(keyword=None, by_position=one.by_position or name in required)
        for name, one in arguments.items()
    }


def _callee(target: str, receiver: ast.expr | None) -> ast.expr:
    if receiver and is_method(target):
        return ast.Attribute(receiver, str(target).rpartition(".")[2])
    return name_node(target)


def _in_order(arguments: dict[str, Argument], passed: list[str]) -> dict[str, Argument]:
    """Sort the arguments as in the call, to keep the order of evaluation. New ones go last."""
    rank = {name: at for at, name in enumerate(passed)}
    return dict(
        sorted(arguments.items(), key=lambda item: rank.get(item[1].source or "", len(rank)))
    )


def _check_complete(variant: Variant, binding: Binding, arguments: dict[str, Argument]) -> None:
    """Refuse if a required Paddle argument is missing, or if unpacked ones may need changes."""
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


def _calls_base_class(api: str, call: ast.Call, binding: Binding) -> bool:
    """Whether the call is like `nn.Module.train(self)`, which must not become `self.train()`."""
    receiver = binding.arguments.get("self")
    is_unbound = receiver is not None and call.args[:1] == [receiver]
    return is_unbound and (
        not api.startswith("torch.Tensor.") or dotted_name(call.args[0]) == "self"
    )


def _unbound(variant: Variant, paddle: ast.expr, receiver: ast.expr) -> ast.expr:
    """Rewrite `obj.method(…)` as `Class.method(obj, …)`, or refuse."""
    target = variant.section.paddle.api if variant.section.paddle else ""
    match paddle:
        case ast.Call(ast.Attribute(owner, name), arguments, keywords) if owner is receiver:
            if is_method(target) and target.endswith(f".{name}"):
                return ast.Call(name_node(target), [receiver, *arguments], keywords)
    raise Refused("no-recipe")
