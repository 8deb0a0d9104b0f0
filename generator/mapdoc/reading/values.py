"""What a file's text says about a value, and the scopes in which names have values."""

import ast
from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple
from weakref import ref

from mapdoc.calls.dtypes import FAMILIES, Family
from mapdoc.calls.facts import ValueKind
from mapdoc.reading.flow import Definitions

TENSOR_CLASS = "torch.Tensor"

Sort = Literal["api", "instance", "class", "function", "items", "other", "import", "none"]
Layout = Literal["own", "view", "strided"]
"""A tensor has its `own` memory, or is a `view`. A `strided` view's elements are not adjacent."""


class Value(NamedTuple):
    """What the text shows about a value. None stands for a value of which nothing is known.

    Its `sort` is `api` for a torch name, `instance` for an object of a torch or local class,
    `items` for a container, `other` for what is plainly not torch's, and `import` for what comes
    from an unknown module.
    """

    sort: Sort
    name: str = ""
    """The torch name or class."""
    certain: bool = True
    is_several: bool = False
    """Whether the file shows that the value may also be something else, as on another branch."""
    classes: frozenset[str] = frozenset()
    """For an `instance` that is surely of one of several torch classes: those classes."""
    variables: tuple[str, ...] = ()
    """For an `api`: the variables through which it was passed."""
    optional: bool = False
    """Whether the value may also be None."""
    family: Family | None = None
    dtype: str | None = None
    shape: tuple[int | None, ...] | None = None
    view_of: str = ""
    """For a view: the variable through which its base can still be reached."""
    layout: Layout | None = None
    kind: ValueKind | None = None
    """For `other`: which plain type, if that is known."""
    numpy_type: str = ""
    """For a NumPy scalar: its type, such as `float32`."""
    inner: "Value | None" = None
    """The value inside: a container's item, one result of `x.max(1)`, or a function's result."""
    local: "LocalClass | None" = None
    definition: ref[ast.AST] | None = None
    """For a local function: a weak reference to its node, so that the tree can be freed."""

    @property
    def is_tensor(self) -> bool:
        return self.sort == "instance" and self.name == TENSOR_CLASS

    @property
    def sure_classes(self) -> frozenset[str]:
        """The torch classes that the value may belong to, if all are known. Empty for a tensor."""
        is_plain = self.sort == "instance" and not (self.local or self.is_tensor)
        return frozenset([self.name]) if is_plain and self.certain else self.classes


TENSOR = Value("instance", TENSOR_CLASS)
OTHER = Value("other")
NONE = Value("none")


def tensor_of(dtype: str) -> Value:
    return TENSOR._replace(family=FAMILIES[dtype], dtype=dtype)


def plain(kind: ValueKind) -> Value:
    return Value("other", kind=kind)


def numpy_scalar(numpy_type: str) -> Value:
    return Value("other", kind="float" if "float" in numpy_type else "int", numpy_type=numpy_type)


def items(inner: Value | None) -> Value:
    # Other code may add other functions to a list of functions.
    return Value("items", inner=several(inner) if inner and inner.sort == "api" else inner)


def several(value: Value) -> Value:
    """Mark the value as one of several possibilities, and forget its dtype, shape and layout."""
    unknown = value._replace(family=None, dtype=None, shape=None, view_of="", layout=None)
    return unknown._replace(certain=False, is_several=True, classes=frozenset())


def guessed(value: Value | None) -> Value | None:
    return value and value._replace(certain=False, classes=frozenset())


def either(first: Value | None, second: Value | None) -> Value | None:
    """Merge two possible values into one. It is uncertain if only one of them is torch's."""
    if first == second:
        return first
    if NONE in (first, second):
        kept = second if first == NONE else first
        return kept and kept._replace(optional=True)
    if first and second and first.sure_classes and second.sure_classes:
        classes = first.sure_classes | second.sure_classes
        optional = first.optional or second.optional
        if len(classes) > 1:
            return several(first)._replace(classes=classes, optional=optional)
    if first and second and (first.sort, first.name) == (second.sort, second.name):
        is_same_type = (first.kind, first.numpy_type) == (second.kind, second.numpy_type)
        return first._replace(
            certain=first.certain and second.certain,
            is_several=first.is_several or second.is_several,
            classes=frozenset(),
            variables=tuple({*first.variables, *second.variables}),
            optional=first.optional or second.optional,
            family=first.family if first.family == second.family else None,
            dtype=first.dtype if first.dtype == second.dtype else None,
            shape=first.shape if first.shape == second.shape else None,
            view_of=first.view_of and second.view_of,
            layout=first.layout if first.layout == second.layout else None,
            kind=first.kind if is_same_type else None,
            numpy_type=first.numpy_type if is_same_type else "",
            inner=either(first.inner, second.inner),
            local=first.local if first.local is second.local else None,
        )
    torch_value = next((v for v in (first, second) if v and v.sort in ("instance", "api")), None)
    if torch_value and not torch_value.certain and None in (first, second):
        # It is the same guess as before.
        return several(torch_value)._replace(is_several=torch_value.is_several)
    return torch_value and several(torch_value)


def as_declared(value: Value | None, declared: Value | None) -> Value | None:
    """The value of a variable with a declared type, which settles what `value` leaves open."""
    if not (declared and declared.certain):
        return value or declared
    if value is None or value.sort == "import":
        return declared
    if value.sort == declared.sort == "items":
        return value._replace(inner=as_declared(value.inner, declared.inner))
    if value.certain or value.classes:
        return value
    is_confirmed = (value.sort, value.name) == (declared.sort, declared.name)
    return value._replace(certain=True, is_several=False) if is_confirmed else declared


def any_of(values: Iterable[Value | None]) -> Value | None:
    first, *rest = [*values] or [None]
    for value in rest:
        first = either(first, value)
    return first


class LocalClass:
    """A class that the file defines."""

    def __init__(self, parents: list["LocalClass"], has_unknown_base: bool) -> None:
        self.members: dict[str, Value | None] = {}
        self.lineage: list[LocalClass] = [
            self,
            *dict.fromkeys(c for p in parents for c in p.lineage),
        ]
        self.has_unknown_base: bool = has_unknown_base or any(p.has_unknown_base for p in parents)

    def owner_of(self, member: str) -> "LocalClass | None":
        return next((owner for owner in self.lineage if member in owner.members), None)

    def assign(self, member: str, value: Value | None) -> None:
        self.members[member] = (
            either(self.members[member], value) if member in self.members else value
        )


class Scope:
    """The names of a module, a function, or one branch of either."""

    def __init__(self, outer: "Scope | None" = None) -> None:
        self.names: dict[str, Value | None] = {}
        self.definitions: dict[str, Definitions] = {}
        self.declared: dict[str, Value | None] = {}
        """The types of variables that are declared but have no value yet. Branches share it."""
        self.outer = outer

    def definitions_of(self, name: str) -> Definitions:
        scope: Scope | None = self
        while scope and name not in scope.definitions:
            scope = scope.outer
        return scope.definitions[name] if scope else ()

    def holder_of(self, name: str) -> "Scope | None":
        scope: Scope | None = self
        while scope and name not in scope.names:
            scope = scope.outer
        return scope

    def merge(self, branches: list["Scope"]) -> None:
        """Update this scope with the effect of running exactly one of `branches`."""
        assigned = defaultdict(list)
        for branch in branches:
            for name, value in branch.names.items():
                assigned[name].append(value)
        for name, values in assigned.items():
            if len(values) < len(branches) and (holder := self.holder_of(name)):
                values.append(holder.names[name])
            self.names[name] = any_of(values)
        for name in {name for branch in branches for name in branch.definitions}:
            reaching = (each for branch in branches for each in branch.definitions_of(name))
            self.definitions[name] = tuple(dict.fromkeys(reaching))
