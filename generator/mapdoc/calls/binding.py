"""Which argument of a call goes to which parameter of a signature."""

import ast
from collections.abc import Sequence
from functools import lru_cache
from keyword import iskeyword
from typing import NamedTuple

from mapdoc.calls.facts import Hint, ValueKind, no_hint
from mapdoc.calls.literals import UNKNOWN, kind_of, value_of
from mapdoc.calls.syntax import UNSAID, parse_expression
from mapdoc.records.signature import Parameter, Signature

# torch's built-in functions also take NumPy's names for these.
_NUMPY_NAMES = {"axis": "dim", "keepdims": "keepdim", "x2": "other"}
_NUMPY_NAMES |= dict.fromkeys(("x", "a", "x1"), "input")
# Overloads that differ only in an argument's type may also call it by different names.
_OVERLOADED_NAMES = (
    ("src", "value"),
    ("elements", "element"),
    ("test_elements", "test_element"),
    ("indices", "sections", "tensor_indices_or_sections"),
    ("type", "device"),
)
_SHAPES = ("size", "sizes", "shape", "dims", "repeats")
_INTEGER_LISTS = (*_SHAPES, "dim", "indices", "sections")
_EXPECTED: dict[str, tuple[ValueKind, ...]] = {
    **dict.fromkeys(("self", "input", "other", "tensor", "x", "y", "exponent"), ("tensor",)),
    **dict.fromkeys(("dim", *_SHAPES), ("int", "sequence", "none")),
    **dict.fromkeys(("keepdim", "unbiased", "non_blocking", "copy"), ("bool",)),
    "dtype": ("dtype", "none"),
    "device": ("device", "str", "int", "none"),
}
_ANNOTATIONS: dict[str, tuple[ValueKind, ...]] = {
    "Tensor": ("tensor",),
    "int": ("int",),
    "float": ("float", "int"),
    "bool": ("bool",),
    "str": ("str",),
    "dtype": ("dtype",),
    "tuple": ("sequence",),
    "list": ("sequence",),
}


class Mismatch(Exception):
    """The call does not fit the signature. The argument is the name at fault, if there is one."""


class Binding(NamedTuple):
    """A call's arguments by parameter. Names have no stars, and a method's receiver is `self`."""

    parameters: dict[str, Parameter]
    arguments: dict[str, ast.expr]
    """The argument of each parameter, in the call's order. Those for `*args` form one tuple."""
    keywords: dict[str, str]
    """How the call spelt each parameter that it passed by keyword."""
    unplaced: tuple[ast.expr, ...] = ()
    """The positional arguments from the first `*values` on, whose parameters cannot be told."""
    unnamed: tuple[ast.keyword, ...] = ()
    """Keywords that go to `**kwargs`, and every `**values`."""
    item_by_item: tuple[str, ...] = ()
    """Parameters whose sequence the call spread over several arguments."""
    is_call: bool = True
    """False for a function or class that is only named, as in `isinstance(x, torch.device)`."""

    @property
    def is_open(self) -> bool:
        """Whether the call unpacks `*values` or `**values`, and so may pass any parameter."""
        return bool(self.unplaced) or None in [keyword.arg for keyword in self.unnamed]

    @property
    def spellings(self) -> list[str]:
        """How the call is written, as the strings that a caveat's condition sees in `passed`.

        They are each parameter passed, each keyword as spelt, `dim=` if `dim` is passed by keyword,
        and `*dims` if the sequence `dims` is passed item by item.
        """
        spread = (f"*{name}" for name in self.item_by_item)
        named = (f"{name}=" for name in self.keywords)
        return list(dict.fromkeys([*self.arguments, *self.keywords.values(), *named, *spread]))

    def values(self, hint: Hint = no_hint) -> dict[str, ast.expr]:
        """Each parameter's argument or default, to substitute into a record's expressions."""
        if self.is_open:
            values = dict.fromkeys(self.parameters, UNSAID)
        else:
            values = {name: default_of(parameter) for name, parameter in self.parameters.items()}
        for name, value in self.arguments.items():
            values[name] = value
            if name in _SHAPES and self._is_spread(name):
                # `zeros(shape)` and `zeros(2, 3)` both give one sequence.
                match value:
                    case ast.Tuple([ast.Starred(whole)]):
                        values[name] = whole
                    case ast.Tuple([only]) if kind_of(only, hint) != "int":
                        values[name] = only
        if "self" in values:
            values.setdefault("input", values["self"])
        # A parameter such as `from` cannot be written in an expression, so it is also `from_`.
        return values | {f"{name}_": values[name] for name in filter(iskeyword, values)}

    def fits(self, hint: Hint) -> bool:
        """Whether each argument may be of a kind, such as tensor, that its parameter takes."""
        for name, value in self.arguments.items():
            expected = expected_kinds(self.parameters[name]) if name in self.parameters else ()
            items = (
                value.elts if self._is_spread(name) and isinstance(value, ast.Tuple) else [value]
            )
            if expected and not {kind_of(i, hint) for i in items} <= {*expected, None, "object"}:
                return False
        return True

    def _is_spread(self, name: str) -> bool:
        parameter = self.parameters.get(name)
        return parameter is not None and parameter.kind == "args" and name not in self.keywords


def expected_kinds(parameter: Parameter) -> tuple[ValueKind, ...]:
    """The kinds of value that a parameter takes, by its annotation or name. Empty if unknown."""
    annotation = (parameter.annotation or "").rpartition(".")[2]
    return _ANNOTATIONS.get(annotation) or _EXPECTED.get(parameter.bare_name, ())


@lru_cache(maxsize=4096)
def default_of(parameter: Parameter) -> ast.expr:
    """The parameter's default as Paddle code. `UNSAID`, for unknown, if it is not a literal."""
    if parameter.kind == "args":
        return ast.Tuple([])
    node = parse_expression((parameter.default or "").replace("torch.", "paddle."))
    return UNSAID if node is None or value_of(node) is UNKNOWN else node


def position_only(signature: Signature) -> set[str]:
    for slash in signature.items:
        if slash.name == "/":
            return {n for n, item in signature.parameters.items() if item.offset < slash.offset}
    return set()


def bind(
    signature: Signature, positional: Sequence[ast.expr], keywords: Sequence[ast.keyword]
) -> Binding:
    """Bind arguments as Python does, or raise `Mismatch`.

    torch's liberties are allowed too, such as `zeros(size=(2, 3))` and `sum(x, axis=1)`.
    """
    parameters = {
        n: p for n, p in signature.parameters.items() if n != "self" and p.kind != "kwargs"
    }
    by_keyword = parameters.keys() - position_only(signature) if keywords else set()
    named: dict[str, ast.keyword] = {}
    unnamed = []
    for keyword in keywords:
        name = keyword.arg or ""
        if name not in by_keyword and not signature.takes_any_keyword:
            others = next((names for names in _OVERLOADED_NAMES if name in names), ())
            name = next(filter(by_keyword.__contains__, others), _NUMPY_NAMES.get(name, name))
        if name in by_keyword and (parameters[name].kind != "args" or name in _SHAPES):
            if named.setdefault(name, keyword) is not keyword:
                raise Mismatch(name)
        elif keyword.arg is None or signature.takes_any_keyword:
            unnamed.append(keyword)
        else:
            raise Mismatch(keyword.arg)
    arguments, unplaced = _placed(parameters, positional, set(named))
    item_by_item = tuple(name for name, value in arguments.items() if value not in positional)
    for name, keyword in named.items():
        if arguments.setdefault(name, keyword.value) is not keyword.value:
            raise Mismatch(name)
    spelt = {name: str(keyword.arg) for name, keyword in named.items()}
    binding = Binding(parameters, arguments, spelt, unplaced, tuple(unnamed), item_by_item)
    for name, parameter in parameters.items():
        if name not in arguments and parameter.required and not binding.is_open:
            raise Mismatch(name)
    return binding


def _is_bool(value: ast.expr) -> bool:
    return isinstance(value_of(value), bool)


def _placed(
    parameters: dict[str, Parameter], positional: Sequence[ast.expr], named: set[str]
) -> tuple[dict[str, ast.expr], tuple[ast.expr, ...]]:
    """Assign positional arguments to parameters. Also return those that cannot be assigned."""
    if not positional:
        return {}, ()
    places = [name for name, item in parameters.items() if item.kind == "positional"]
    spread = next((name for name, item in parameters.items() if item.kind == "args"), None)
    is_starred = ast.Starred in map(type, positional)
    # In `randint(low=0, high, size)`, it is the first parameter that may be left out.
    needed = [at for at, name in enumerate(places) if parameters[name].default is None]
    if needed and needed[-1] >= len(needed) and not is_starred:
        short = max((at + 1 for at in needed if places[at] not in named), default=0)
        short -= len(positional)
        optional = [name for name in places[: needed[-1]] if not parameters[name].required]
        if 0 < short <= len(optional):
            places = [name for name in places if name not in optional[-short:]]
    # `x.std(False)` passes `unbiased`: a bool is never a dimension.
    at_dim = dict(zip(places, positional, strict=False)).get("dim")
    if at_dim and _is_bool(at_dim) and not parameters["dim"].required:
        places.remove("dim")
    is_lone = spread is None and len(places) == 1 and not any(map(_is_bool, positional))
    if is_lone and places[0] in _INTEGER_LISTS:
        # A lone list of integers may be passed item by item: `x.flip(0, 1)`.
        positional = [ast.Tuple(list(positional))] if is_starred or positional[1:] else positional
    arguments: dict[str, ast.expr] = {}
    for at, (name, value) in enumerate(zip(places, positional, strict=False)):
        if isinstance(value, ast.Starred):
            return arguments, tuple(positional[at:])
        arguments[name] = value
    if rest := list(positional[len(places) :]):
        if spread is None:
            raise Mismatch(ast.unparse(rest[0]))
        arguments[spread] = ast.Tuple(rest)
    return arguments, ()
