"""Following NumPy's scalars, which Paddle often treats differently from Python's numbers."""

import ast
from collections.abc import Iterable
from functools import cache

from mapdoc.calls.binding import Binding
from mapdoc.calls.literals import kind_of, value_of
from mapdoc.calls.syntax import dotted_name, name_node, parse_expression
from mapdoc.reading.names import Names
from mapdoc.reading.results import table
from mapdoc.reading.values import OTHER, Value, numpy_scalar
from mapdoc.records.model import Caveat

_TO_PYTHON = ("item", "tolist")


def numpy_result(names: Names, call: ast.Call) -> Value | None:
    """The scalar, or vector of scalars, that a NumPy call gives, if its text shows the type."""
    function, known = _numpy_name(names, call.func), table()["numpy"]
    if not function or call.keywords or not call.args:
        return None
    integer = numpy_scalar("int64")
    kinds = [names.values.get(argument, OTHER).kind or kind_of(argument) for argument in call.args]
    if function in known["scalars"]:
        # `np.float32(data)` is also a usual way to make an array.
        is_number = kinds[0] in ("int", "float", "bool")
        return numpy_scalar(known["scalars"][function]) if is_number else None
    if function == "arange":
        # `arange(n)` nearly always counts.
        return OTHER._replace(inner=integer) if kinds == [None] or {*kinds} == {"int"} else None
    if function in known["positions"] and len(kinds) == 1:
        return integer
    return integer if function == "prod" and _is_shape(names, call.args[0]) else None


def _numpy_name(names: Names, node: ast.expr) -> str:
    head, dot, rest = dotted_name(node).partition(".")
    library, _, name = (names.imported.get(head, "") + dot + rest).partition(".")
    return name if library == "numpy" else ""


def _is_shape(names: Names, node: ast.expr) -> bool:
    if isinstance(node, ast.List | ast.Tuple):
        sizes = value_of(node)
        return isinstance(sizes, tuple) and {*map(type, sizes)} == {int}
    is_member = isinstance(node, ast.Attribute | ast.Subscript)
    kind = kind_of(node) if is_member else names.values.get(node, OTHER).kind
    return kind == "sequence"


def may_come_from_numpy(names: Names, node: ast.AST) -> bool:
    """Whether the node is computed from NumPy, or from a name that may hold one of its values."""
    if not names.numpy_names:
        return False
    value = names.values.get(node, OTHER)
    if value.kind or (value.is_tensor and value.certain):
        return bool(value.numpy_type)
    match node:
        case ast.Name(name):
            return name in names.numpy_names
        case ast.Attribute() if kind_of(node):
            return False  # `np.pi` and `a.shape`, for example, are plain Python values.
        case ast.Attribute(_, name) if name in names.numpy_names:
            return True
        case ast.Call(ast.Attribute(_, name)) if name in _TO_PYTHON:
            return False
        case ast.Subscript(container):
            return may_come_from_numpy(names, container)
    return any(may_come_from_numpy(names, part) for part in ast.iter_child_nodes(node))


def follow_numpy(names: Names, targets: Iterable[ast.expr], source: ast.expr) -> None:
    """Note the variables and attributes that an assignment may give a value of NumPy's."""
    if may_come_from_numpy(names, source):
        parts = (part for target in targets for part in ast.walk(target))
        stored = (part for part in parts if isinstance(getattr(part, "ctx", None), ast.Store))
        names.numpy_names.update(getattr(p, "id", "") or getattr(p, "attr", "") for p in stored)


def with_scalars_written_out(names: Names, binding: Binding) -> Binding:
    """Replace each argument known to be a NumPy scalar by a call such as `np.int64()`.

    A caveat's condition can then tell the scalar's type from the syntax.
    """

    def written_out(node: ast.expr) -> ast.expr:
        if isinstance(node, ast.List | ast.Tuple):
            parts = list(map(written_out, node.elts))
            # Alone in the tuple of `*size`, a call would be taken for a whole shape.
            is_lone = len(parts) == 1 and names.values.get(node.elts[0], OTHER).numpy_type
            return ast.List(parts) if is_lone else type(node)(parts)
        numpy_type = names.values.get(node, OTHER).numpy_type
        return ast.Call(name_node(f"np.{numpy_type}"), [], []) if numpy_type else node

    arguments = {name: written_out(value) for name, value in binding.arguments.items()}
    return binding._replace(arguments=arguments)


def tests_type(caveat: Caveat) -> bool:
    """Whether the type of a NumPy scalar may decide if the caveat applies."""
    return needs_numpy_scalar(caveat) or "np.integer" in (caveat.if_ or "")


def needs_numpy_scalar(caveat: Caveat) -> bool:
    """Whether the caveat applies only to calls that are given a NumPy scalar."""
    return caveat.inputs == ("numpy-scalar",) or _is_true_only_of_scalars(caveat.if_ or "")


@cache
def _is_true_only_of_scalars(condition: str) -> bool:
    return "np." in condition and _asks_for_scalar(parse_expression(condition))


def _asks_for_scalar(node: ast.expr | None) -> bool:
    match node:
        case ast.BoolOp(operator, operands):
            return (any if isinstance(operator, ast.And) else all)(map(_asks_for_scalar, operands))
        case ast.Call(ast.Name("any"), [ast.GeneratorExp(test)]):
            return _asks_for_scalar(test)
        case ast.Call(ast.Name("isinstance"), [_, classes]):
            named = set(map(dotted_name, getattr(classes, "elts", [classes])))
            return named != {"np.ndarray"} and all(name.startswith("np.") for name in named)
    return False
