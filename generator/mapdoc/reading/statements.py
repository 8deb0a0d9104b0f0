"""Following a file's statements: imports, assignments, branches, functions and classes."""

import ast
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from weakref import ref

from mapdoc.catalogue.names import usual_names
from mapdoc.reading.annotations import annotated
from mapdoc.reading.expressions import Expressions
from mapdoc.reading.flow import Function
from mapdoc.reading.numpy_values import follow_numpy, may_come_from_numpy
from mapdoc.reading.results import table
from mapdoc.reading.values import (
    NONE,
    OTHER,
    TENSOR,
    LocalClass,
    Scope,
    Value,
    any_of,
    as_declared,
    either,
    guessed,
    items,
)
from mapdoc.records.libraries import TORCH_FAMILY
from mapdoc.records.naming import library_of

# These hand back what they are given, so their results may well be tensors.
_PASSING_MODULES = frozenset(
    {"collections", "copy", "functools", "itertools", "operator", "pickle", "queue", "typing"}
)
_DECLARED_MEMBERS = ("register_buffer", "register_parameter")


class _Pending(NamedTuple):
    function: Function
    scope: Scope
    owner: Value | None


class _Arm(NamedTuple):
    """One branch of an `if`, `match` or `try`."""

    body: list[ast.stmt]
    narrowed: dict[str, Value | None]
    case: ast.match_case | None = None


class Statements:
    """Reads statements in order, but a function's body only after the code around the function."""

    def __init__(self, expressions: Expressions) -> None:
        self._expressions = expressions
        self._value = expressions.value
        self._pending: deque[_Pending] = deque()
        self._home = expressions.scope
        """The scope of the module or function being read, as opposed to that of a branch."""

    def run(self, body: Sequence[ast.stmt]) -> None:
        outer, flow = self._expressions.scope, self._expressions.flow
        flow.module.body += body
        self._block(body)
        while self._pending:
            self._function_body(*self._pending.popleft())
        self._expressions.scope = self._home = outer
        flow.home = flow.module
        flow.link_arguments()

    def _block(self, body: Sequence[ast.stmt]) -> None:
        for statement in body:
            self._statement(statement)

    def _statement(self, node: ast.stmt) -> None:
        expressions = self._expressions
        match node:
            case ast.Expr(value):
                expressions.discarded.add(value)
                self._value(value)
                self._declare_member(value)
            case ast.Assign(targets, value):
                self._assign(node, targets, value)
            case ast.AnnAssign(target, annotation, value):
                declared = self._annotation(annotation)
                given = self._value(value) if value else None
                is_new = isinstance(target, ast.Name) and not expressions.scope.holder_of(target.id)
                expressions.bind(target, as_declared(None if given == NONE else given, declared))
                if isinstance(target, ast.Name) and is_new and not value:
                    expressions.scope.declared[target.id] = declared
                expressions.follow(target, value or annotation)
            case ast.AugAssign():
                self._augment(node)
            case ast.Return(ast.expr() as value):
                self._value(value)
                flow = expressions.flow
                flow.store(flow.shared(flow.home, "return"), value)
            case ast.With(entered, body) | ast.AsyncWith(entered, body):
                for item in entered:
                    self._enter(item)
                self._block_under([item.context_expr for item in entered], body)
            case ast.If():
                self._branches(self._arms_of_if(node))
            case ast.Match(subject, cases):
                self._value(subject)
                self._branches([*(_Arm(case.body, {}, case) for case in cases), _Arm([], {})])
            case ast.For(target, source, body, orelse) | ast.AsyncFor(target, source, body, orelse):
                expressions.loop_over(target, source)
                self._block([*body, *orelse])
            case ast.Try(body, handlers, orelse, last) | ast.TryStar(body, handlers, orelse, last):
                for handler in handlers:
                    if handler.type:
                        expressions.type_name(handler.type, "test")
                    expressions.scope.names.update({handler.name: OTHER} if handler.name else {})
                bodies = [[*body, *orelse], *(handler.body for handler in handlers)]
                self._branches(_Arm(each, {}) for each in bodies)
                self._block(last)
            case ast.Import() | ast.ImportFrom():
                self._import(node)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._function(node, None)
            case ast.ClassDef():
                self._class(node)
            case _:
                self._parts(node)

    def _parts(self, node: ast.AST) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt):
                self._statement(child)
            elif isinstance(child, ast.expr):
                self._value(child)
            else:
                self._parts(child)

    def _enter(self, item: ast.withitem) -> None:
        expressions, value = self._expressions, self._value(item.context_expr)
        expressions.entered.add(item.context_expr)
        if item.optional_vars:
            expressions.bind(item.optional_vars, value)
            expressions.define(item.optional_vars, item.context_expr)
        else:
            expressions.consumed.add(item.context_expr)

    def _block_under(self, contexts: list[ast.expr], body: list[ast.stmt]) -> None:
        """Read the body of a `with` or a decorated function, noting if gradients are off."""
        expressions, before = self._expressions, len(self._expressions.sites)
        self._block(body)
        named = (expressions.found.get(getattr(each, "func", each)) for each in contexts)
        if any(found and found.known.api in table()["without_gradient"] for found in named):
            expressions.without_gradient.update(expressions.sites[before:])

    def _augment(self, node: ast.AugAssign) -> None:
        expressions, target = self._expressions, node.target
        before = self._value(target)
        after = expressions.operation(node, before, self._value(node.value))
        changed = target.value if isinstance(target, ast.Subscript) else target
        expressions.flow.change(changed, node, [node.value])
        if isinstance(target, ast.Name) and not (before and before.is_tensor):
            if before is None and expressions.imports_torch and target not in expressions.operands:
                expressions.sites.append(node)  # Only the rest of the file can show a tensor.
            expressions.bind(target, after)
            follow_numpy(expressions, [target], node.value)

    def _pattern(self, pattern: ast.pattern) -> None:
        for part in ast.walk(pattern):
            match part:
                case ast.MatchClass(named):
                    self._expressions.type_name(named, "test")
                case ast.MatchValue(value):
                    self._expressions.not_handed_on.add(value)
                    self._value(value)
                case ast.MatchMapping(keys):
                    self._value(ast.Tuple(keys))
            if isinstance(part, ast.pattern):
                name = getattr(part, "name", None) or getattr(part, "rest", None)
                self._expressions.scope.names.update({name: None} if name else {})

    def _type_parameters(self, node: Function | ast.ClassDef) -> None:
        for parameter in getattr(node, "type_params", ()):
            for part in ast.iter_child_nodes(parameter):
                if isinstance(part, ast.expr):
                    self._expressions.type_name(part, "annotation")

    def _assign(self, node: ast.Assign, targets: list[ast.expr], source: ast.expr) -> None:
        expressions, value = self._expressions, self._value(source)
        follow_numpy(expressions, targets, source)
        if all(isinstance(target, ast.Tuple | ast.List) for target in targets):
            expressions.consumed.add(source)
        if len(targets) == 1 and isinstance(targets[0], ast.Attribute):
            expressions.assignments[targets[0]] = node
        for target in targets:
            match target, source:
                case ast.Tuple(names), ast.Tuple(parts) if len(names) == len(parts):
                    for name, part in zip(names, parts, strict=True):
                        expressions.bind(name, expressions.values.get(part))
                        expressions.define(name, part)
                case _:
                    expressions.bind(target, value)
                    expressions.define(target, source)
            if isinstance(target, ast.Subscript):
                expressions.flow.change(target.value, node, [source])
                if expressions.values.get(target, OTHER).is_tensor:
                    expressions.sites.append(node)

    def _declare_member(self, node: ast.expr) -> None:
        """Treat `register_buffer('a', x)` and `register_parameter` as assigning an attribute."""
        match node:
            case ast.Call(ast.Attribute(owner, method), [ast.Constant(str(name)), value, *_]):
                holder = self._expressions.values.get(owner)
                if method in _DECLARED_MEMBERS and holder and holder.local:
                    given = self._expressions.values.get(value)
                    if given and given.family == "float":
                        given = given._replace(dtype=None)  # `model.half()` would change it.
                    holder.local.assign(name, given if given and given.sort != "other" else TENSOR)
                    attribute = self._expressions.attribute(holder.local, name)
                    self._expressions.flow.store(attribute, value)

    def _arms_of_if(self, node: ast.If) -> Iterator[_Arm]:
        """The branches of an `if`.

        Each `elif` is a sibling, so a long chain does not nest scopes.
        """
        rest: list[ast.stmt] = [node]
        while len(rest) == 1 and isinstance(arm := rest[0], ast.If):
            self._value(arm.test)
            yield _Arm(arm.body, self._narrowed(arm.test))
            rest = arm.orelse
        yield _Arm(rest, {})

    def _branches(self, arms: Iterable[_Arm]) -> None:
        expressions, outer = self._expressions, self._expressions.scope
        ends = []
        for body, narrowed, case in arms:
            assumed = Scope(outer)
            assumed.names = narrowed
            branch = expressions.scope = Scope(assumed)
            branch.declared = outer.declared
            if case:
                self._pattern(case.pattern)
                if case.guard:
                    self._value(case.guard)
            self._block(body)
            branch.outer = expressions.scope = outer
            if not (body and isinstance(body[-1], ast.Return | ast.Raise | ast.Continue)):
                ends.append(branch)
        outer.merge(ends)

    def _narrowed(self, test: ast.expr) -> dict[str, Value | None]:
        """The values that variables are known to have where `test` is true."""
        match test:
            case ast.BoolOp(ast.And(), parts):
                return {
                    name: value for part in parts for name, value in self._narrowed(part).items()
                }
            case ast.BoolOp(ast.Or(), parts):
                each = list(map(self._narrowed, parts))
                in_all = set(each[0]).intersection(*each)
                return {name: any_of(narrowed[name] for narrowed in each) for name in in_all}
            case ast.Call(ast.Name("isinstance"), [ast.Name(name), classes]):
                options = classes.elts if isinstance(classes, ast.Tuple) else [classes]
                return {name: any_of(annotated(c, self._expressions.instance) for c in options)}
            case ast.Call(callee, [ast.Name(name)]) if found := self._expressions.found.get(callee):
                return {name: TENSOR} if found.known.api == "torch.is_tensor" else {}
            case ast.Compare(ast.Name(name) as variable, [ast.IsNot()], [ast.Constant(None)]):
                value = self._expressions.values.get(variable)
                return {name: value._replace(optional=False) if value and value != NONE else None}
        return {}

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        expressions = self._expressions
        for alias in node.names:
            if isinstance(node, ast.ImportFrom):
                module = "." * node.level + (node.module or "")
                bound, full = alias.asname or alias.name, f"{module}.{alias.name}"
            else:
                bound = alias.asname or library_of(alias.name)
                full = alias.name if alias.asname else bound
            library, expressions.imported[bound] = library_of(full), full
            if library in table()["numpy"]["libraries"]:
                expressions.numpy_names.add(bound)
            if library in TORCH_FAMILY:
                expressions.imports_torch = True
                expressions.starred += [full.removesuffix(".*")] * (bound == "*")
                expressions.scope.names[bound] = Value("api", full)
            else:
                is_other = library in sys.stdlib_module_names or library in _other_libraries()
                is_other = is_other and library not in _PASSING_MODULES
                expressions.has_unknown_star |= bound == "*" and not is_other
                expressions.scope.names[bound] = OTHER if is_other else Value("import")

    def _annotation(self, node: ast.expr | None) -> Value | None:
        if node is None:
            return None
        self._expressions.type_name(node, "annotation")
        return annotated(node, self._expressions.instance)

    def _function(self, node: Function, owner: Value | None) -> None:
        self._type_parameters(node)
        if owner and owner.name:
            self._expressions.words.add(f"def {node.name}")
        for part in (*node.decorator_list, *node.args.defaults, *node.args.kw_defaults):
            if part:
                self._value(part)
        for decorator in node.decorator_list:
            found = self._expressions.found.get(getattr(decorator, "func", decorator))
            if found and found.known.api in table()["compilers"]:
                self._expressions.compiled.append(node)
        result = self._annotation(node.returns)
        is_property = any(getattr(d, "id", "").endswith("property") for d in node.decorator_list)
        self._expressions.scope.names[node.name] = (
            result if is_property else Value("function", inner=result, definition=ref(node))
        )
        self._pending.append(_Pending(node, self._home, owner))

    def _function_body(self, node: Function, scope: Scope, owner: Value | None) -> None:
        expressions, arguments = self._expressions, node.args
        expressions.scope = scope
        placed = [*arguments.posonlyargs, *arguments.args]
        defaults = dict(zip(reversed(placed), reversed(arguments.defaults), strict=False))
        defaults |= {
            a: d for a, d in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True) if d
        }
        own = Scope(scope)
        for argument in (*placed, *arguments.kwonlyargs):
            value = self._annotation(argument.annotation)
            default = expressions.values.get(defaults[argument]) if argument in defaults else None
            shown = filter(None, (argument.annotation, defaults.get(argument)))
            if any(may_come_from_numpy(expressions, part) for part in shown):
                expressions.numpy_names.add(argument.arg)
            if value is None and node.name == "forward" and argument not in defaults:
                value = guessed(TENSOR)
            own.names[argument.arg] = either(value, NONE) if default == NONE else value
        for rest in filter(None, (arguments.vararg, arguments.kwarg)):
            own.names[rest.arg] = items(self._annotation(rest.annotation))
        if owner and placed:
            is_static = any(getattr(d, "id", "") == "staticmethod" for d in node.decorator_list)
            if not is_static or placed[0].arg == "ctx":
                own.names[placed[0].arg] = None if is_static else owner
        for name in own.names:
            expressions.variables.setdefault(name, set())
            own.definitions[name] = (expressions.flow.parameter(node, name),)
        for argument, given in defaults.items():
            expressions.flow.store(own.definitions[argument.arg][0], given)
        expressions.scope = self._home = own
        expressions.flow.home = node
        self._block_under(node.decorator_list, node.body)

    def _class(self, node: ast.ClassDef) -> None:
        expressions, outer = self._expressions, self._expressions.scope
        self._type_parameters(node)
        for part in (*node.decorator_list, *node.bases, *(k.value for k in node.keywords)):
            self._value(part)
        bases = [expressions.instance(base) for base in node.bases]
        local = LocalClass([b.local for b in bases if b and b.local], None in bases)
        base = next((base for base in bases if base and base.name), OTHER)
        instance = Value("instance", base.name, base.certain, local=local)
        outer.names[node.name] = instance._replace(sort="class")
        expressions.scope = Scope(outer)
        # `__init__` gives the attributes their values, wherever it stands.
        for statement in sorted(
            node.body, key=lambda s: getattr(s, "name", "__init__") != "__init__"
        ):
            if isinstance(statement, Function):
                expressions.methods.add(statement.name)
                self._function(statement, instance)
            else:
                self._statement(statement)
        local.members.update(expressions.scope.names)
        for name, definitions in expressions.scope.definitions.items():
            for source in (source for each in definitions for source in each.sources):
                expressions.flow.store(expressions.attribute(local, name), *source)
        expressions.scope = outer


def _other_libraries() -> list[str]:
    return [*usual_names()["foreign"], "PIL", "matplotlib", "paddle"]
