"""What the names and members in a file stand for, and which of them are uses of torch."""

import ast
from collections import defaultdict
from typing import Literal, NamedTuple

from mapdoc.calls.syntax import dotted_name
from mapdoc.catalogue.names import imported_api
from mapdoc.reading.flow import Definition, Flow, Function
from mapdoc.reading.guesses import guessed_method
from mapdoc.reading.reference import KnownName, Reference
from mapdoc.reading.results import (
    MODULE_CLASS,
    instance_of,
    main_argument,
    result_of,
    result_of_layer,
    table,
)
from mapdoc.reading.values import (
    OTHER,
    TENSOR,
    LocalClass,
    Scope,
    Value,
    any_of,
    guessed,
)
from mapdoc.records.libraries import TORCH_FAMILY
from mapdoc.records.naming import is_method

AsType = Literal["annotation", "test"]
_MOST_PARTS_OF_A_NAME = 12
_UNMISTAKABLE_NAMES = frozenset({*TORCH_FAMILY, "nn", "F"})


class Found(NamedTuple):
    """The torch API that a name or member stands for."""

    known: KnownName
    certain: bool
    scope: Scope
    as_type: AsType | None = None
    """Where the name is used as a type: in an `annotation`, or a `test` such as `isinstance`."""
    through: Value | None = None
    """How the API was reached: the value of the name itself, or of a member's receiver."""


class Names:
    """Looks names up in the current scope, and notes each use of torch."""

    def __init__(self, reference: Reference) -> None:
        self.reference = reference
        self.scope = Scope()
        self.flow = Flow()
        self.words: set[str] = set()
        """The file's members, callees and keywords, which a caveat's `signs` are matched against.

        A string is stored as `'a'`, and a method of a subclass of a torch class as `def f`.
        """
        self.without_gradient: set[ast.AST] = set()
        """Those of `sites` that run with gradients off, as under `torch.no_grad()`."""
        self.values: dict[ast.AST, Value] = {}
        self.found: dict[ast.AST, Found] = {}
        """The API of each name or attribute node that names one."""
        self.sites: list[ast.expr | ast.stmt] = []
        """The uses of APIs, and the operators that have a tensor operand. Inner ones come first."""
        self.operands: set[ast.AST] = set()
        """The operands of the arithmetic and comparisons in `sites`."""
        self.assumed: dict[ast.AST, Value] = {}
        """Values supplied by the caller, for expressions whose value the text leaves unsure."""
        self.consumed: set[ast.AST] = set()
        """The expressions that are unpacked, looped over or entered by `with`, and get no name."""
        self.entered: set[ast.AST] = set()
        """The expressions that a `with` enters."""
        self.discarded: set[ast.AST] = set()
        """The expressions that stand as statements, so that nothing reads their value."""
        self.assignments: dict[ast.AST, ast.Assign] = {}
        """For each attribute that is the only target of an assignment, that statement."""
        self.compiled: list[ast.AST] = []
        """The functions that the file compiles, as with `torch.compile`."""
        self.starred: list[str] = []
        """The torch modules that `import *` was used on."""
        self.has_unknown_star = False
        """Whether `import *` was used on a module that is not known."""
        self.imports_torch = False
        self.imported: dict[str, str] = {}
        """The full name behind each name that an import binds."""
        self.variables: dict[str, set[str]] = defaultdict(set)
        """For each variable's name, the APIs assigned to it anywhere. Any other value adds `''`."""
        self.numpy_names: set[str] = set()
        """The names imported from NumPy, and those that may be assigned one of its values."""
        self.methods: set[str] = set()
        """The names of the methods that the file defines."""
        self.not_handed_on: set[ast.AST] = set()
        """The expressions that are only compared, or are part of a type, and so are never called.
        """
        self.on_class: set[ast.AST] = set()
        """The members that are taken from their class, and not from an object."""
        self.subscripted: set[ast.AST] = set()
        self.in_f_string: dict[ast.AST, ast.JoinedStr] = {}
        self.enclosing: dict[ast.AST, ast.expr | None] = {}
        """The expression around each expression. For a method's receiver, that is the call."""
        self._reading: ast.expr | None = None
        self._as_type: AsType | None = None

    def instance(self, node: ast.expr) -> Value | None:
        """An instance of the class that `node` names. No use is noted."""
        value = self._named(node)
        if value is None or value.sort == "other":
            return value
        if value.sort == "class":
            return value._replace(sort="instance")
        known = self.reference.name(value.name) if value.sort == "api" else None
        if known is None or not known.is_class or known.is_enclosed:
            return None
        return instance_of(known) if value.certain else guessed(instance_of(known))

    def define(self, target: ast.expr, source: ast.expr, is_item: bool = False) -> None:
        """Record in the def-use chains that `source` is stored in `target`, after binding it."""
        match target:
            case ast.Name(name):
                definition = Definition(name, self.flow.home)
                self.scope.definitions[name] = (definition,)
                self.flow.store(definition, source, is_item)
            case ast.Tuple(parts) | ast.List(parts):
                for part in parts:
                    self.define(part, source, is_item=True)
                if len(parts) == 2 and isinstance(parts[1], ast.Name):
                    self.scope.definitions[parts[1].id][0].ends_pair = True
            case ast.Starred(rest):
                self.define(rest, source, is_item)
            case ast.Attribute(owner, name) if local := self.values.get(owner, OTHER).local:
                self.flow.store(self.attribute(local, name), source, is_item)

    def attribute(self, local: LocalClass, name: str) -> Definition:
        return self.flow.shared(local.owner_of(name) or local, name)

    def is_bound(self, name: str, scope: Scope) -> bool:
        return scope.holder_of(name) is not None or self._imported_by_star(name) is not None

    def variable_behind(self, node: ast.expr) -> str:
        """The variable that holds the node's memory: `x` for `x.T`. Empty for a temporary."""
        if view_of := self.values.get(node, OTHER).view_of:
            return view_of
        match node:
            case ast.Name(name):
                return name
            case ast.Attribute(owner):
                return self.variable_behind(owner)
            case ast.Subscript(container) if not self.values.get(container, OTHER).is_tensor:
                return self.variable_behind(container)
        return ""

    def _named(self, node: ast.expr, parts_left: int = _MOST_PARTS_OF_A_NAME) -> Value | None:
        """The value of a plain or dotted name. No use is noted."""
        if isinstance(node, ast.Attribute):
            owner = self._named(node.value, parts_left - 1) if parts_left else None
            if owner and owner.sort == "api":
                name = f"{owner.name}.{node.attr}"
                return Value(
                    "api", name, owner.certain, owner.is_several, variables=owner.variables
                )
            if module := self._usual_module(node.value, owner):
                api = f"{module}.{node.attr}"
                return Value("api", api) if self.reference.name(api).exists else None
            return OTHER if owner and owner.sort == "other" else None
        if not isinstance(node, ast.Name):
            return None
        if holder := self.scope.holder_of(node.id):
            return holder.names[node.id]
        return self._imported_by_star(node.id) or self._guessed_layer(node.id)

    def _usual_module(self, node: ast.expr, value: Value | None) -> str | None:
        """The torch module that `torch`, `nn` or `F` means, if not imported from torch itself."""
        if not (isinstance(node, ast.Name) and node.id in _UNMISTAKABLE_NAMES):
            return None
        if node.id in TORCH_FAMILY:
            return node.id if value is None or value.sort in ("import", "none") else None
        # Other libraries have an `nn` too, so it must come by `import *`, or along with `torch`.
        beside_torch = self.imported.get("torch", "").removesuffix("torch") + node.id
        is_beside = value and value.sort == "import" and self.imported.get(node.id) == beside_torch
        return imported_api(node.id) if is_beside or not self.scope.holder_of(node.id) else None

    def _imported_by_star(self, name: str) -> Value | None:
        offered = (f"{module}.{name}" for module in reversed(self.starred))
        return next((Value("api", api) for api in offered if self.reference.name(api).exists), None)

    def _guessed_layer(self, name: str) -> Value | None:
        """Guess that `name` is a torch layer which came by `import *` from an unknown module."""
        if not (self.has_unknown_star and name[0].isupper()):
            return None
        api = f"torch.nn.{name}"
        return guessed(Value("api", api)) if self.reference.name(api).exists else None

    def _is_constant(self, api: str) -> bool:
        """Whether `api` is a constant, such as `torch.__version__`, or a member of one."""
        known = self.reference.name(api)
        if known.has_no_counterpart:
            return False
        is_value = known.exists and known.is_attribute and not known.is_module
        return is_value or (
            not known.exists and "." in api and self._is_constant(api.rpartition(".")[0])
        )

    def _used(self, node: ast.expr, value: Value | None, call: ast.Call | None) -> Value | None:
        """The value of a name, or of its `call`. If the name is a torch API, note the use."""
        if value is None or value.sort != "api":
            return self._called(value, call) if call else value
        known = self.reference.name(value.name)
        is_plumbing = value.name.endswith((".__init__", ".__name__", ".__call__", ".__new__"))
        if is_plumbing or "." not in value.name or (known.is_module and not call):
            return value
        self._note(node, call, known, value.certain, value)
        if isinstance(node, ast.Attribute) and is_method(known.api):
            self.on_class.add(node)
        if known.is_enclosed or (known.has_no_counterpart and not call):
            return None if call else value
        if not (call or known.is_attribute):
            return value
        argument = main_argument(call) if call else None
        first = self.values.get(argument) if argument else None
        if call and first and not (call.args or first.is_tensor):
            first = None  # It is an option, as in `torch.compile(mode="default")`.
        if first and known.api in table()["compilers"]:
            self.compiled += filter(None, [_function_behind(first._replace(sort="instance"))])
        variable = self.variable_behind(argument) if argument and first else ""
        result = result_of(known, first, call, variable)
        return result if value.certain else guessed(result)

    def _member(
        self, node: ast.Attribute, owner: Value | None, call: ast.Call | None
    ) -> Value | None:
        """The value of a member of `owner`, or of its `call`.

        If that is a torch API, note the use.
        """
        name, local = node.attr, owner and owner.local
        if name == "numpy":
            self.numpy_names.add(name)
        if local and (holder := local.owner_of(name)):
            member = holder.members[name]
            self.flow.read(node, (self.attribute(local, name),))
            # A class that is stored and called later was noted where it was stored.
            if member and member.sort == "api" and call:
                result = result_of(self.reference.name(member.name), None, call)
                return result if member.certain else guessed(result)
            return self._called(member, call) if call else member
        if owner and owner.sort in ("other", "import", "items", "none"):
            if owner.sort == "items" and name in ("pop", "get", "values"):
                return owner if name == "values" else owner.inner
            if owner.sort == "other":
                return OTHER
            return owner if owner.sort == "import" and not call else None
        if owner and owner.classes:
            return self._member_of_several(node, owner, call)
        if owner and owner.name and owner.sort in ("instance", "class"):
            known, certain = self.reference.member(owner.name, name), owner.certain
        elif call and not (local and not local.has_unknown_base):
            known = guessed_method(self.reference, call, self.imports_torch)
            certain = self.imports_torch and name in table()["own_tensors"]
            certain = certain and name not in self.methods and not (owner and owner.is_several)
            owner = Value("instance", MODULE_CLASS) if certain else owner
        else:
            return None
        if known is None or known.is_attribute == bool(call):
            is_layers = owner is not None and owner.name == MODULE_CLASS and not known and call
            return guessed(TENSOR) if is_layers and name == "forward" else None
        self._note(node, call, known, certain, owner)
        if owner and owner.shape is not None and name in table()["reshape_in_place"]:
            self.scope.names[dotted_name(node.value)] = owner = owner._replace(shape=None)
        result = (
            None
            if known.is_enclosed
            else result_of(known, owner, call, self.variable_behind(node.value))
        )
        return result if certain or (result and result.sort == "other") else guessed(result)

    def _member_of_several(
        self, node: ast.Attribute, owner: Value, call: ast.Call | None
    ) -> Value | None:
        """The value of a member whose owner may be of any of several torch classes.

        It is certain only if all of those classes have the member.
        """
        classes = [owner.name, *sorted(owner.classes - {owner.name})]
        members = [self.reference.member(each, node.attr) for each in classes]
        fitting = [known for known in members if known and known.is_attribute != bool(call)]
        if not fitting:
            return None
        is_in_each = len(fitting) == len(classes)
        is_one_api = is_in_each and len({known.api for known in fitting}) == 1
        through = owner._replace(is_several=False) if is_one_api else owner
        self._note(node, call, fitting[0], is_one_api, through)
        result = any_of(None if k.is_enclosed else result_of(k, owner, call) for k in fitting)
        return result if is_in_each else guessed(result)

    def _called(self, callee: Value | None, call: ast.Call) -> Value | None:
        """The result of calling a value that is not a torch API: a layer, or a local definition."""
        if callee is None or callee.sort == "other":
            return callee and OTHER
        if function := _function_behind(callee):
            self.flow.call(function, call)
        if callee.sort == "class":
            return callee._replace(sort="instance")
        return callee.inner if callee.sort == "function" else result_of_layer(callee)

    def _note(
        self,
        node: ast.expr,
        call: ast.Call | None,
        known: KnownName,
        certain: bool,
        through: Value | None,
    ) -> None:
        self.found[node] = Found(
            known, certain, self.scope, None if call else self._as_type, through
        )
        self.sites.append(call or node)


def _function_behind(callee: Value) -> Function | None:
    """The function in this file that calling the value runs."""
    name = "__init__" if callee.sort == "class" else "forward"
    owner = callee.local and callee.local.owner_of(name)
    function = owner.members[name] if owner else callee
    node = function and function.definition and function.definition()
    return node if isinstance(node, Function) else None
