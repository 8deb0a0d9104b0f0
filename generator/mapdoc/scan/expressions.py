"""The value of each expression in a file, and the torch APIs that they use."""

import ast
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple

from mapdoc.scan.guesses import guessed_element, guessed_method
from mapdoc.scan.reference import KnownName, Reference
from mapdoc.scan.results import (
    MODULE_CLASS,
    instance_of,
    item_of,
    result_of,
    result_of_layer,
    table,
)
from mapdoc.scan.values import (
    NONE,
    OTHER,
    TENSOR,
    Scope,
    Value,
    any_of,
    either,
    guessed,
    items,
    plain,
)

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
_REORDERING_BUILTINS = ("list", "tuple", "sorted", "reversed", "iter")


AsType = Literal["annotation", "test"]


class Found(NamedTuple):
    known: KnownName
    certain: bool
    as_type: AsType | None = None
    """Where it names a type, and so is never called."""


class Expressions:
    """Walks expressions, and notes each one's value and each use of torch."""

    def __init__(self, reference: Reference) -> None:
        self.reference = reference
        self.scope = Scope()
        self.values: dict[ast.AST, Value] = {}
        self.found: dict[ast.AST, Found] = {}
        """By the name or attribute that names the API."""
        self.sites: list[ast.expr | ast.stmt] = []
        """The uses of APIs, and the operators that have a tensor operand. Inner ones come first."""
        self.discarded: set[ast.AST] = set()
        """The expressions that stand as statements, so that nothing reads their value."""
        self.compiled: list[ast.AST] = []
        """The functions that the file has torch compile."""
        self.starred: list[str] = []
        """The torch modules that `import *` was used on."""
        self.imports_torch = False
        self._as_type: AsType | None = None

    def value(self, node: ast.expr) -> Value | None:
        value = _readers()[type(node)](self, node)
        if value:
            self.values[node] = value
        return value

    def type_name(self, node: ast.expr, role: AsType) -> None:
        self._as_type = role
        self.value(node)
        self._as_type = None

    def _note(self, node: ast.expr, call: ast.Call | None, known: KnownName, certain: bool) -> None:
        self.found[node] = Found(known, certain, self._as_type)
        self.sites.append(call or node)

    def parts(self, node: ast.AST) -> Value | None:
        for child in ast.iter_child_nodes(node):
            self.value(child) if isinstance(child, ast.expr) else self.parts(child)
        return None

    def bind(self, target: ast.expr, value: Value | None) -> None:
        match target:
            case ast.Name(name):
                self.scope.names[name] = value
            case ast.Tuple(parts) | ast.List(parts):
                is_shape = value is not None and value.kind == "sequence"
                for part in parts:
                    self.bind(part, plain("int") if is_shape else item_of(value))
            case ast.Starred(rest):
                self.bind(rest, items(value))
            case ast.Attribute() if (self._named(target) or OTHER).sort == "api":
                self.value(target)
            case ast.Attribute(owner, name):
                holder = self.value(owner)
                if holder and holder.local:
                    holder.local.assign(name, value)
                else:
                    self._member(target, holder, None)
            case ast.Subscript():
                self.value(target)

    def instance(self, node: ast.expr) -> Value | None:
        """A value of the class that `node` names. This notes no use."""
        value = self._named(node)
        if value is None or value.sort == "other":
            return value
        if value.sort == "class":
            return value._replace(sort="instance")
        known = self.reference.name(value.name) if value.sort == "api" else None
        return instance_of(known) if known and known.is_class and not known.is_enclosed else None

    def _named(self, node: ast.expr) -> Value | None:
        if isinstance(node, ast.Attribute) and (owner := self._named(node.value)):
            return (
                Value("api", f"{owner.name}.{node.attr}", owner.certain)
                if owner.sort == "api"
                else (OTHER if owner.sort == "other" else None)
            )
        if not isinstance(node, ast.Name):
            return None
        if holder := self.scope.holder_of(node.id):
            return holder.names[node.id]
        offered = (f"{module}.{node.id}" for module in reversed(self.starred))
        return next((Value("api", api) for api in offered if self.reference.name(api).exists), None)

    def _name(self, node: ast.Name) -> Value | None:
        return self._used(node, self._named(node), None)

    def _attribute(self, node: ast.Attribute, call: ast.Call | None = None) -> Value | None:
        named = self._named(node)
        if named and named.sort == "api" and not self._is_constant(named.name.rpartition(".")[0]):
            return self._used(node, named, call)
        return self._member(node, self.value(node.value), call)

    def _is_constant(self, api: str) -> bool:
        """Whether the rest of a dotted name is a member of a value: `torch.__version__.split`."""
        known = self.reference.name(api)
        if known.has_no_counterpart:
            return False
        is_value = known.exists and known.is_attribute and not known.is_module
        return is_value or (
            not known.exists and "." in api and self._is_constant(api.rpartition(".")[0])
        )

    def _used(self, node: ast.expr, value: Value | None, call: ast.Call | None) -> Value | None:
        """The value of a name, or of its call. A torch API is noted as used."""
        if value is None or value.sort != "api":
            return self._called(value) if call else value
        known = self.reference.name(value.name)
        is_plumbing = value.name.endswith((".__init__", ".__name__", ".__call__", ".__new__"))
        if is_plumbing or "." not in value.name or (known.is_module and not call):
            return value
        self._note(node, call, known, value.certain)
        if known.is_enclosed or (known.has_no_counterpart and not call):
            return None if call else value
        if not (call or known.is_attribute):
            return value
        first = self.values.get(call.args[0]) if call and call.args else None
        if first and known.api in table()["compilers"]:
            forward = first.local.members.get("forward") if first.local else first
            self.compiled += [forward.definition] if forward and forward.definition else []
        result = result_of(known, first, call)
        return result if value.certain else guessed(result)

    def _member(
        self, node: ast.Attribute, owner: Value | None, call: ast.Call | None
    ) -> Value | None:
        name, local = node.attr, owner and owner.local
        if local and (holder := local.owner_of(name)):
            member = holder.members[name]
            # A class that is stored and called later was noted where it was stored.
            if member and member.sort == "api":
                return result_of(self.reference.name(member.name), None, call) if call else member
            return self._called(member) if call else member
        if owner and owner.sort in ("other", "import", "items", "none"):
            if owner.sort == "items" and name in ("pop", "get", "values"):
                return owner if name == "values" else owner.inner
            return (
                OTHER
                if owner.sort == "other"
                else None
                if call or owner.sort != "import"
                else owner
            )
        if owner and owner.name and owner.sort in ("instance", "class"):
            known, certain = self.reference.member(owner.name, name), owner.certain
        elif call and not (local and not local.has_unknown_base):
            known, certain = guessed_method(self.reference, call, self.imports_torch), False
        else:
            return None
        if known is None or known.is_attribute == bool(call):
            is_layers = owner is not None and owner.name == MODULE_CLASS and not known and call
            return guessed(TENSOR) if is_layers and name == "forward" else None
        self._note(node, call, known, certain)
        result = None if known.is_enclosed else result_of(known, owner, call)
        return result if certain or (result and result.sort == "other") else guessed(result)

    def _called(self, callee: Value | None) -> Value | None:
        if callee is None or callee.sort == "other":
            return callee and OTHER
        if callee.sort == "class":
            return callee._replace(sort="instance")
        return callee.inner if callee.sort == "function" else result_of_layer(callee)

    def _call(self, node: ast.Call) -> Value | None:
        if getattr(node.func, "id", "") in ("isinstance", "issubclass") and len(node.args) == 2:
            self.value(node.args[0])
            self.type_name(node.args[1], "test")
            return plain("bool")
        arguments = [self.value(argument) for argument in node.args]
        for keyword in node.keywords:
            self.value(keyword.value)
        match node.func:
            case ast.Attribute():
                return self._attribute(node.func, node)
            case ast.Name(name) if (value := self._named(node.func)) or self.scope.holder_of(name):
                return self._used(node.func, value, node)
            case ast.Name(name) if name in _REORDERING_BUILTINS:
                return items(item_of(next(iter(arguments), None)))
            case ast.Name("next") if arguments:
                return item_of(arguments[0])
            case ast.Name("super"):
                return Value("import")
            case ast.Name(name):
                return _PLAIN_BUILTINS.get(name)
        return self._called(self.value(node.func))

    def _constant(self, node: ast.Constant) -> Value:
        return _CONSTANTS.get(type(node.value), OTHER)

    def _joinedstr(self, node: ast.JoinedStr) -> Value:
        self.parts(node)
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
            self.bind(generator.target, item_of(self.value(generator.iter)))
            for condition in generator.ifs:
                self.value(condition)
        made = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        inner = [self.value(part) for part in made][-1]
        self.scope = outer
        return items(inner)

    _setcomp = _dictcomp = _generatorexp = _listcomp

    def _lambda(self, node: ast.Lambda) -> Value:
        self.parts(node.args)
        outer, self.scope = self.scope, Scope(self.scope)
        names = (part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg))
        self.scope.names = dict.fromkeys(names)
        result = self.value(node.body)
        self.scope = outer
        return Value("function", inner=result)

    def _namedexpr(self, node: ast.NamedExpr) -> Value | None:
        self.bind(node.target, value := self.value(node.value))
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
            if container and container.sort == "other":
                is_length = container.kind == "sequence" and not isinstance(node.slice, ast.Slice)
                return plain("int") if is_length else container
            return container if isinstance(node.slice, ast.Slice) else item_of(container)
        if isinstance(node.ctx, ast.Load):
            self.sites.append(node)
        parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        is_view = not isinstance(node.value, ast.Call) and all(map(self._is_basic_index, parts))
        return container._replace(is_view=is_view, optional=False)

    def _is_basic_index(self, node: ast.expr) -> bool:
        value = self.values.get(node)
        return isinstance(node, ast.Slice | ast.Constant) or (
            value is not None and value.kind == "int"
        )

    def _unaryop(self, node: ast.UnaryOp) -> Value | None:
        operand = self.value(node.operand)
        if isinstance(node.op, ast.Not):
            return plain("bool")
        return operand and operand._replace(is_view=False, optional=False)

    def _binop(self, node: ast.BinOp) -> Value | None:
        return self.operation(node, self.value(node.left), self.value(node.right))

    def _compare(self, node: ast.Compare) -> Value | None:
        left, right, *_ = [self.value(part) for part in (node.left, *node.comparators)]
        if isinstance(node.ops[0], ast.Is | ast.IsNot):
            return plain("bool")
        result = self.operation(node, left, right)
        if isinstance(node.ops[0], ast.In | ast.NotIn):
            return plain("bool")
        return result and (result._replace(element="boolean") if result.is_tensor else OTHER)

    def operation(
        self, node: ast.BinOp | ast.Compare | ast.AugAssign, left: Value | None, right: Value | None
    ) -> Value | None:
        operands = [operand for operand in (left, right) if operand]
        tensors = [operand for operand in operands if operand.is_tensor]
        if not tensors:
            if self.imports_torch and not operands and _has_mask_operand(node):
                self.sites.append(node)
            if left is None or right is None or left.sort != right.sort:
                return left if left and (left.kind == "str" or left.sort == "items") else None
            is_division = isinstance(getattr(node, "op", None), ast.Div)
            return OTHER if is_division else either(left, right)
        self.sites.append(node)
        elements = {operand.element or operand.kind for operand in operands}
        result = TENSOR._replace(certain=any(tensor.certain for tensor in tensors))
        if "float" in elements or isinstance(getattr(node, "op", None), ast.Div):
            return result._replace(element="float")
        if isinstance(getattr(node, "op", None), ast.BitAnd | ast.BitOr) and "boolean" in elements:
            return result._replace(element="boolean")
        is_counted = len(operands) == 2 and elements <= {"integer", "int"}
        return result._replace(element="integer") if is_counted else result


def _has_mask_operand(node: ast.AST) -> bool:
    parts = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))
    return any(guessed_element(part) == "boolean" for part in parts)


@cache
def _readers() -> dict[type, Callable[[Expressions, Any], Value | None]]:
    """For each kind of node, the method that is named after it."""
    kinds = ast.expr.__subclasses__()
    return {
        kind: getattr(Expressions, f"_{kind.__name__.lower()}", Expressions.parts) for kind in kinds
    }
