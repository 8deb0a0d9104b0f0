"""The value of each expression in a file."""

import ast
from collections.abc import Callable
from functools import cache
from typing import Any

from mapdoc.calls.literals import value_of
from mapdoc.calls.syntax import TYPE_TESTS
from mapdoc.reading.later_uses import given_tensor
from mapdoc.reading.names import AsType, Names
from mapdoc.reading.numpy_values import follow_numpy, numpy_result
from mapdoc.reading.operations import has_mask_operand, result_of_operation
from mapdoc.reading.results import item_of, table
from mapdoc.reading.values import (
    NONE,
    OTHER,
    Scope,
    Value,
    any_of,
    as_declared,
    either,
    items,
    plain,
)
from mapdoc.records.libraries import TORCH_FAMILY
from mapdoc.records.naming import is_in_place, library_of

_PLAIN_BUILTINS = {
    **dict.fromkeys(("int", "len", "round"), plain("int")),
    **dict.fromkeys(("str", "repr", "input"), plain("str")),
    **dict.fromkeys(("open", "bytes", "type"), OTHER),
    "float": plain("float"),
    "bool": plain("bool"),
    "range": items(plain("int")),
    **dict.fromkeys(("dict", "set", "zip", "enumerate", "map", "filter"), items(None)),
}
_CONSTANTS = {
    type(None): NONE,
    int: plain("int"),
    float: plain("float"),
    str: plain("str"),
    bool: plain("bool"),
}
_IMPORTING_FUNCTIONS = ("import_module", "importorskip")
_REORDERING_BUILTINS = ("list", "tuple", "sorted", "reversed", "iter")


class Expressions(Names):
    """Walks expressions, recording what is known of each value and where torch is used."""

    def value(self, node: ast.expr) -> Value | None:
        self.enclosing[node] = outer = self._reading
        self._reading = node
        value = _readers()[type(node)](self, node)
        self._reading = outer
        if node in self.assumed and not (value and value.certain):
            value = self.assumed[node]
        if value:
            self.values[node] = value
        return value

    def type_name(self, node: ast.expr, role: AsType) -> None:
        outer, self._as_type = self._as_type, role
        self.value(node)
        self._as_type = outer

    def parts(self, node: ast.AST) -> Value | None:
        """Read a node's children. This is the fallback for node types without a method here."""
        for child in ast.iter_child_nodes(node):
            self.value(child) if isinstance(child, ast.expr) else self.parts(child)
        return None

    def bind(self, target: ast.expr, value: Value | None) -> None:
        """Give an assignment's target its value in the current scope."""
        match target:
            case ast.Name(name):
                self._bind_variable(name, as_declared(value, self.scope.declared.pop(name, None)))
            case ast.Tuple(parts) | ast.List(parts):
                for part in parts:
                    self.bind(part, item_of(value))
            case ast.Starred(rest):
                self.bind(rest, items(value))
            case ast.Attribute() if (self._named(target) or OTHER).sort == "api":
                self.value(target)
            case ast.Attribute(owner, name):
                holder = self.value(owner)
                self.enclosing[owner] = target
                self.words.add(name)
                if holder and holder.local:
                    holder.local.assign(name, value)
                else:
                    self._member(target, holder, None)
            case ast.Subscript():
                self.value(target)

    def follow(self, target: ast.expr, source: ast.expr, is_item: bool = False) -> None:
        """Record that `source` flows into `target`, and whether it may come from NumPy."""
        self.define(target, source, is_item)
        follow_numpy(self, [target], source)

    def loop_over(self, target: ast.expr, source: ast.expr) -> None:
        self.value(source)
        self.consumed.add(source)
        match target, source:
            case ast.Tuple([count, item]), ast.Call(ast.Name("enumerate"), [counted, *_]):
                self.bind(count, plain("int"))
                self.define(count, source, is_item=True)
                self._loop_variable(item, counted)
            case ast.Tuple(names), ast.Call(ast.Name("zip"), parts) if len(names) == len(parts):
                for name, part in zip(names, parts, strict=True):
                    self._loop_variable(name, part)
            case _:
                self._loop_variable(target, source)

    def _loop_variable(self, target: ast.expr, source: ast.expr) -> None:
        container = self.values.get(source)
        item = item_of(container)
        if item and container and container.is_tensor and isinstance(target, ast.Name):
            item = item._replace(view_of=self.variable_behind(source))
        self.bind(target, item)
        self.follow(target, source, is_item=True)

    def _bind_variable(self, name: str, value: Value | None) -> None:
        if value and value.sort == "api":
            holder = self.scope.holder_of(name)
            given = [value, holder.names[name]] if holder else [value]
            self.variables[name].update(_api_of(each) for each in given if each != NONE)
            value = value._replace(variables=tuple({name, *value.variables}))
        elif value is not NONE:
            self.variables[name].add("")
        if value and value.view_of == name:
            # After `x = x.view(-1)`, no variable is left to see the base.
            value = value._replace(view_of="")
        self.scope.names[name] = value

    def _name(self, node: ast.Name) -> Value | None:
        self._read_variable(node)
        return self._used(node, self._named(node), None)

    def _read_variable(self, node: ast.Name) -> None:
        if definitions := self.scope.definitions_of(node.id):
            self.flow.read(node, definitions)

    def _attribute(self, node: ast.Attribute, call: ast.Call | None = None) -> Value | None:
        self.words.add(node.attr)
        named = self._named(node)
        if named and named.sort == "api" and not self._is_constant(named.name.rpartition(".")[0]):
            return self._used(node, named, call)
        return self._member(node, self.value(node.value), call)

    def _call(self, node: ast.Call) -> Value | None:
        if getattr(node.func, "id", "") in TYPE_TESTS and len(node.args) == 2 and not node.keywords:
            self.value(node.args[0])
            self.type_name(node.args[1], "test")
            return plain("bool")
        arguments = [self.value(argument) for argument in node.args]
        for keyword in node.keywords:
            self.value(keyword.value)
            self.words.add(keyword.arg or "")
        self.enclosing[node.func] = node
        if isinstance(node.func, ast.Name):
            self.words.add(node.func.id)
            self._read_variable(node.func)
        if module := _imported_module(node):
            self.imports_torch = True
            return Value("api", module)
        if self.numpy_names and (made := numpy_result(self, node)):
            return made
        match node.func:
            case ast.Attribute(_, name):
                result = self._attribute(node.func, node)
                self._note_change(node, name)
                return result
            case ast.Name(name) if (value := self._named(node.func)) or self.scope.holder_of(name):
                result = self._used(node.func, value, node)
                self._note_change(node, name)
                return result
            case ast.Name(name) if name in _REORDERING_BUILTINS:
                return items(item_of(next(iter(arguments), None)))
            case ast.Name("next") if arguments:
                return item_of(arguments[0])
            case ast.Name("super"):
                return Value("import")
            case ast.Name(name):
                return _PLAIN_BUILTINS.get(name)
        return self._called(self.value(node.func), node)

    def _note_change(self, call: ast.Call, name: str) -> None:
        """If the call changes a tensor or a container in place, record that in the flow."""
        api = found.known.api if (found := self.found.get(call.func)) else name
        changes_elements = is_in_place(api) and not api.endswith("requires_grad_")
        if not (changes_elements or name in table()["filling_methods"]):
            return
        if changed := given_tensor(self, call):
            operands = (*call.args, *(keyword.value for keyword in call.keywords))
            self.flow.change(changed, call, [each for each in operands if each is not changed])

    def _constant(self, node: ast.Constant) -> Value:
        if isinstance(node.value, str) and node.value.isidentifier():
            self.words.add(f"'{node.value}'")
        return _CONSTANTS.get(type(node.value), OTHER)

    def _joinedstr(self, node: ast.JoinedStr) -> Value:
        before = len(self.sites)
        self.parts(node)
        self.in_f_string |= dict.fromkeys(self.sites[before:], node)
        return plain("str")

    def _list(self, node: ast.List | ast.Tuple | ast.Set) -> Value:
        return items(any_of([self.value(item) for item in node.elts]))

    _tuple = _set = _list

    def _dict(self, node: ast.Dict) -> Value:
        self.parts(node)
        return items(None)

    def _listcomp(self, node: ast.ListComp | ast.DictComp) -> Value:
        outer, self.scope = self.scope, Scope(self.scope)
        for generator in node.generators:
            self.loop_over(generator.target, generator.iter)
            for condition in generator.ifs:
                self.value(condition)
        made = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        inner = [self.value(part) for part in made][-1]
        self.scope = outer
        # `{**x for x in y}` has a key alone, and gives the items of each `x`.
        return items(item_of(inner) if getattr(node, "value", node) is None else inner)

    _setcomp = _dictcomp = _listcomp

    def _generatorexp(self, node: ast.ListComp) -> Value:
        self.words.add("<genexpr>")
        return self._listcomp(node)

    def _lambda(self, node: ast.Lambda) -> Value:
        self.parts(node.args)
        outer, self.scope = self.scope, Scope(self.scope)
        names = (part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg))
        self.scope.names = dict.fromkeys(names)
        self.scope.definitions = dict.fromkeys(self.scope.names, ())
        result = self.value(node.body)
        self.scope = outer
        return Value("function", inner=result)

    def _namedexpr(self, node: ast.NamedExpr) -> Value | None:
        self.bind(node.target, value := self.value(node.value))
        self.follow(node.target, node.value)
        return value

    def _ifexp(self, node: ast.IfExp) -> Value | None:
        self.value(node.test)
        return either(self.value(node.body), self.value(node.orelse))

    def _boolop(self, node: ast.BoolOp) -> Value | None:
        return any_of([self.value(operand) for operand in node.values])

    def _subscript(self, node: ast.Subscript) -> Value | None:
        container = self.value(node.value)
        self.value(node.slice)
        if container is None or not container.is_tensor:
            self._never_called(node.value, node.slice)
            self.subscripted.add(node.value)
            if isinstance(node.slice, ast.Slice):
                return container
            is_array = container and container.sort == "other" and container.inner
            return (
                OTHER if is_array and not self._is_basic_index(node.slice) else item_of(container)
            )
        if container.inner:
            return item_of(container)  # `x.max(1)[0]` is one of two results, and no view.
        if isinstance(node.ctx, ast.Load):
            self.sites.append(node)
        parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        result = container._replace(view_of="", layout=None, optional=False, shape=None)
        if all(map(self._is_basic_index, parts)):
            view_of = self.variable_behind(node.value)
            return result._replace(
                view_of=view_of, layout="strided" if _leaves_gaps(parts) else "view"
            )
        is_gathered = any(self.values.get(part, OTHER).is_tensor for part in parts)
        return result._replace(layout="own") if is_gathered else result

    def _is_basic_index(self, node: ast.expr) -> bool:
        value = self.values.get(node)
        return isinstance(node, ast.Slice | ast.Constant) or (
            value is not None and value.kind == "int"
        )

    def _unaryop(self, node: ast.UnaryOp) -> Value | None:
        operand = self.value(node.operand)
        if isinstance(node.op, ast.Not):
            return plain("bool")
        if isinstance(node.operand, ast.Constant) and node.operand.value == 100:
            self.words.add("-100")  # The label that losses ignore.
        if operand and operand.is_tensor:
            operand = operand._replace(view_of="", layout="own")
        return operand and operand._replace(optional=False)

    def _binop(self, node: ast.BinOp) -> Value | None:
        if isinstance(node.op, ast.BitOr):
            self._never_called(node.left, node.right)
        return self.operation(node, self.value(node.left), self.value(node.right))

    def _never_called(self, *operands: ast.expr) -> None:
        for operand in operands:
            self.not_handed_on.update(getattr(operand, "elts", [operand]))

    def _compare(self, node: ast.Compare) -> Value | None:
        left, right, *_ = [self.value(part) for part in (node.left, *node.comparators)]
        self._never_called(node.left, *node.comparators)
        if isinstance(node.ops[0], ast.Is | ast.IsNot):
            return plain("bool")
        if isinstance(node.ops[0], ast.In | ast.NotIn):
            if _may_be_element(left, right):
                self.operation(node, left, right)
            return plain("bool")
        result = self.operation(node, left, right)
        if result and result.is_tensor:
            return result._replace(family="boolean", dtype="bool")
        return result and OTHER

    def operation(
        self, node: ast.BinOp | ast.Compare | ast.AugAssign, left: Value | None, right: Value | None
    ) -> Value | None:
        """What is known of the operator's result.

        If an operand may be a tensor, the node is also added to `sites`, the possible uses of
        torch.
        """
        is_guessed = self.imports_torch and not (left or right) and has_mask_operand(node)
        if is_guessed or (left and left.is_tensor) or (right and right.is_tensor):
            self.sites.append(node)
            self.operands.update(ast.iter_child_nodes(node))
        return result_of_operation(getattr(node, "op", None), left, right)


def _imported_module(call: ast.Call) -> str | None:
    """The torch module that a call such as `import_module("torch.nn")` gives."""
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    module = value_of(call.args[0]) if name in _IMPORTING_FUNCTIONS and call.args else None
    return module if isinstance(module, str) and library_of(module) in TORCH_FAMILY else None


def _leaves_gaps(index: list[ast.expr]) -> bool:
    """Whether a basic index leaves gaps between the elements, as `[:, -1]` and `[::2]` do."""
    is_inner = False
    for part in index:
        match part:
            case ast.Constant(None):
                pass
            case ast.Slice(step=step) if step and value_of(step) != 1:
                return True
            case ast.Slice(None, None):
                is_inner = True
            case ast.Constant(value) if value is ...:
                # `[..., 1:]` has no gaps in a vector, and `[..., 0, :]` none in a matrix.
                return part is not index[-1] and isinstance(value_of(index[-1]), int)
            case _ if is_inner:
                return True
            case ast.Slice():
                is_inner = True
    return False


def _api_of(value: Value | None) -> str:
    return value.name if value and value.sort == "api" else ""


def _may_be_element(item: Value | None, container: Value | None) -> bool:
    """Whether `item in container` may be a test on a tensor, and not on a dict or a list."""
    if container is None or not (container.is_tensor and container.certain):
        return False
    return item is None or item.is_tensor or item.kind in ("int", "float", "bool")


@cache
def _readers() -> dict[type, Callable[[Expressions, Any], Value | None]]:
    """For each type of expression node, its method of `Expressions`: `_call` for `ast.Call`."""
    kinds, methods = ast.expr.__subclasses__(), vars(Expressions)
    return {kind: methods.get(f"_{kind.__name__.lower()}", Expressions.parts) for kind in kinds}
