"""Def-use chains: where each value in a file is stored, and where it is read."""

import ast
from collections import defaultdict
from typing import NamedTuple

Function = ast.FunctionDef | ast.AsyncFunctionDef
_OWN_OBJECTS = ("self", "cls")


class Source(NamedTuple):
    node: ast.expr
    is_item: bool = False
    """Whether the variable gets only an item of `node`, as in a loop or an unpacking."""


class Definition:
    """One assignment to a variable.

    A parameter, a class's attribute and a local function's result each have a single definition,
    with a source for every place that gives them a value.
    """

    __slots__ = ("changes", "ends_pair", "home", "is_parameter", "name", "reads", "sources")

    def __init__(self, name: str, home: ast.AST | None, *, is_parameter: bool = False) -> None:
        self.name, self.is_parameter = name, is_parameter
        self.home = home
        """A variable's function or module. None for an attribute or a result."""
        self.ends_pair = False
        """Whether the variable is the second of an unpacked pair, as `p` is in `name, p = …`."""
        self.sources: list[Source] = []
        self.changes: list[ast.expr] = []
        """The values later put into the variable, as by `+=`, `x[i] = …` or `append`."""
        self.reads: list[ast.expr] = []

    @property
    def is_own_object(self) -> bool:
        return self.is_parameter and self.name in _OWN_OBJECTS


Definitions = tuple[Definition, ...]


class Flow:
    """The def-use chains of a file. They follow branches, but not a loop's second iteration."""

    def __init__(self) -> None:
        self.module = ast.Module([], [])
        """The statements of the file, or of all of a notebook's cells."""
        self.home: ast.AST = self.module
        """The function or module that is being read."""
        self.reaching: dict[ast.AST, Definitions] = {}
        """For each read, the definitions whose value it may get."""
        self.stored_in: dict[ast.AST, list[tuple[Definition, bool]]] = defaultdict(list)
        """For each stored expression, the definitions that get it, and whether only an item."""
        self.changed: dict[ast.expr, ast.AST] = {}
        """For each expression that is changed in place, the statement or call that changes it."""
        self.changed_by: dict[ast.AST, ast.expr] = {}
        self.rank: dict[ast.AST, int] = {}
        """Each node's index among its siblings. `parents` fills it."""
        self._shared: dict[tuple[object, str], Definition] = {}
        self._unlinked: list[tuple[Function, ast.Call]] = []
        self._parents: dict[ast.AST, dict[ast.AST, ast.AST]] = {}

    def shared(self, owner: object, name: str) -> Definition:
        """The single definition of a class's attribute, or of a function's `return`."""
        if (owner, name) not in self._shared:
            self._shared[owner, name] = Definition(name, None)
        return self._shared[owner, name]

    def parameter(self, function: Function, name: str) -> Definition:
        self._shared[function, name] = Definition(name, function, is_parameter=True)
        return self._shared[function, name]

    def store(self, definition: Definition, node: ast.expr, is_item: bool = False) -> None:
        definition.sources.append(Source(node, is_item))
        self.stored_in[node].append((definition, is_item))

    def read(self, node: ast.expr, definitions: Definitions) -> None:
        self.reaching[node] = definitions
        for definition in definitions:
            definition.reads.append(node)

    def change(self, node: ast.expr, by: ast.AST, values: list[ast.expr]) -> None:
        self.changed[node], self.changed_by[by] = by, node
        for definition in self.reaching.get(node, ()):
            definition.changes += values

    def call(self, function: Function, call: ast.Call) -> None:
        self.read(call, (self.shared(function, "return"),))
        self._unlinked.append((function, call))

    def link_arguments(self) -> None:
        """Record each argument of a call to a local function as a possible value of its parameter.

        Call this after reading all bodies.
        """
        for function, call in self._unlinked:
            placed = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
            if placed and placed[0] in _OWN_OBJECTS:
                del placed[0]
            is_spread = any(isinstance(argument, ast.Starred) for argument in call.args)
            given = [] if is_spread else [*zip(placed, call.args, strict=False)]
            for name, value in (*given, *((each.arg, each.value) for each in call.keywords)):
                if name and (parameter := self._shared.get((function, name))):
                    self.store(parameter, value)
        self._unlinked.clear()

    def sources(self, read: ast.AST) -> list[Source]:
        return [source for each in self.reaching.get(read, ()) for source in each.sources]

    def parents(self, home: ast.AST) -> dict[ast.AST, ast.AST]:
        """The parent of each node in a function or module. Built on demand, as few are needed."""
        if home not in self._parents:
            parents = self._parents[home] = {}
            for node in ast.walk(home):
                for rank, child in enumerate(ast.iter_child_nodes(node)):
                    parents[child], self.rank[child] = node, rank
        return self._parents[home]
