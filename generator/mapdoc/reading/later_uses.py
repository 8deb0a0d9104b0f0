"""What later code does with a use's result or arguments, where the file shows it."""

import ast
from collections.abc import Iterator
from itertools import product

from mapdoc.calls.facts import Applies
from mapdoc.calls.syntax import TYPE_TESTS, dotted_name
from mapdoc.reading.names import Names
from mapdoc.reading.order import may_follow
from mapdoc.reading.reference import KnownName
from mapdoc.reading.results import main_argument, may_give_view, table
from mapdoc.reading.sharing import is_changed_apart, is_read_again
from mapdoc.reading.values import OTHER
from mapdoc.records.model import InputKind

Answers = dict[InputKind, Applies]

_BUILTINS: dict[str, InputKind | None] = {
    "hash": "hashed",
    "next": "iterated",
    **dict.fromkeys((*TYPE_TESTS, "type"), "type-tested"),
    **dict.fromkeys(("len", "list", "tuple", "iter", "sum", "int", "float", "print"), None),
}
_OF_THE_RESULT: tuple[InputKind, ...] = (
    "hashed",
    "type-tested",
    "iterated",
    "used-as-index",
    "member-read",
    "changed-in-place",
    "entered-twice",
)


def later_uses(names: Names, node: ast.expr | ast.stmt, known: KnownName) -> Answers:
    """How later code uses this call's result or arguments, such as `{"hashed": "yes"}`.

    A kind of use is left out if the file does not show the answer.
    """
    answers: Answers = {}
    if isinstance(node, ast.expr) and not known.inputs.isdisjoint(_OF_THE_RESULT):
        answers |= _Result(names, node, known).uses_at(node)
    if "entered-twice" in known.inputs and _is_entered_twice(names, node):
        answers["entered-twice"] = "yes"
    if not isinstance(node, ast.Call):
        return answers
    given = given_tensor(names, node)
    if "changed-in-place" in known.inputs and given and is_changed_apart(names, node, given):
        answers["changed-in-place"] = "yes"
    if "given-data" in known.inputs and given and (answer := _is_data_or_view(names, given, set())):
        answers |= {"given-data": answer, "view": answer}
    if "reused" in known.inputs:
        calls = calls_of(names, node) if known.is_class else [node]
        inputs = ((main_argument(call), call) for call in calls)
        if any(each and is_read_again(names, each, call) for each, call in inputs):
            answers["reused"] = "yes"
    return answers


def given_tensor(names: Names, call: ast.Call) -> ast.expr | None:
    """A method's receiver, or a function's main argument."""
    found = names.found.get(call.func)
    is_function = found is not None and found.through is not None and found.through.sort == "api"
    return main_argument(call) if is_function else getattr(call.func, "value", None)


def calls_of(names: Names, layer: ast.AST) -> list[ast.Call]:
    """The places where the file calls the object that the expression `layer` builds."""
    outers = ((read, names.enclosing.get(read)) for read in _places_of(names, layer))
    return [call for read, call in outers if isinstance(call, ast.Call) and call.func is read]


def _places_of(names: Names, node: ast.AST) -> list[ast.AST]:
    """The expression, and each read of a variable or an attribute that holds its value."""
    places, seen = [node], {node}
    for place in places:
        reads = [read for read in _reads_of(names, place) if read not in seen]
        places += reads
        seen.update(reads)
    return places


def _reads_of(names: Names, node: ast.AST) -> Iterator[ast.expr]:
    for definition, is_item in names.flow.stored_in.get(node, ()):
        yield from () if is_item else definition.reads
    outer = names.enclosing.get(node)
    if isinstance(outer, ast.IfExp) and node is not outer.test:
        yield outer


def _is_entered_twice(names: Names, node: ast.AST) -> bool:
    entries = [place for place in _places_of(names, node)[1:] if place in names.entered]
    return any(
        may_follow(names.flow, first, second, variable)
        for first, second in product(entries, repeat=2)
        for variable in names.flow.reaching.get(first, ())
    )


def _is_data_or_view(names: Names, node: ast.expr, seen: set[ast.AST]) -> Applies | None:
    """Whether the expression is a tensor's `.data` or a view, and not the tensor itself."""
    value, definitions = names.values.get(node, OTHER), names.flow.reaching.get(node, ())
    seen.add(node)
    match node:
        case ast.Attribute(_, "data") | ast.Call(ast.Attribute(_, "detach")):
            return "yes"
        case _ if value.layout in ("view", "strided"):
            return "yes"
        case ast.Subscript(inner, index):
            is_sliced = any(isinstance(part, ast.Slice) for part in getattr(index, "elts", [index]))
            return "yes" if is_sliced or _is_data_or_view(names, inner, seen) == "yes" else None
        case ast.Attribute():
            return "no"
        case ast.Call() if not definitions:
            return "no" if value.is_tensor and value.certain else None
    sources = [source.node for source in names.flow.sources(node) if source.node not in seen]
    answers = {_is_data_or_view(names, source, seen) for source in sources}
    if "yes" in answers:
        return "yes"
    return "no" if answers == {"no"} and not any(d.is_parameter for d in definitions) else None


class _Result:
    """Follows the result of one use to the places where it is read."""

    def __init__(self, names: Names, node: ast.expr, known: KnownName) -> None:
        self._names, self._node, self._value = names, node, names.values.get(node)
        value = self._value
        self._is_tensor = bool(value and (value.inner or value).is_tensor)
        # A layer outlives the call that takes it, and a tensor's memory may outlive it in a view.
        self._is_object = bool(value and value.sort == "instance" and not self._is_tensor)
        self._members = {member for caveat, _ in known.caveats for member in caveat.members}
        self._seen: set[ast.AST] = set()

    def uses_at(self, node: ast.expr) -> Answers:
        """The later uses of the value at `node`.

        A kind is `yes` if any place that the value reaches has it, and `no` only if every place is
        known not to.
        """
        self._seen.add(node)
        reads = [read for read in _reads_of(self._names, node) if read not in self._seen]
        if not reads:
            return self._direct_uses(node)
        everywhere = [self.uses_at(read) for read in reads]
        stores = self._names.flow.stored_in.get(node, ())
        is_private = all(definition.home for definition, _ in stores)
        answers: Answers = {}
        for kind in _OF_THE_RESULT:
            each = {place.get(kind) for place in everywhere}
            if "yes" in each or (each == {"no"} and is_private):
                answers[kind] = "yes" if "yes" in each else "no"
        return answers

    def _direct_uses(self, node: ast.expr) -> Answers:
        names, value, outer = self._names, self._value, self._names.enclosing.get(node)
        is_tensor, is_object = self._is_tensor, self._is_object
        if node in names.consumed or isinstance(outer, ast.Starred | ast.FormattedValue):
            return _sole_use(None, is_shared=is_tensor)
        if _is_hashed(names, node):
            return {"hashed": "yes"}
        match outer:
            case ast.Tuple():
                return {"hashed": "yes"} if self.uses_at(outer).get("hashed") == "yes" else {}
            case ast.Subscript(container, index) if index is node:
                if names.values.get(container, OTHER).is_tensor:
                    return _sole_use("used-as-index")
                if is_tensor:
                    return {"used-as-index": "yes"}  # It is hashed too, if this is a dict.
                return _sole_use("hashed") if value and value.kind != "int" else {}
            case ast.Subscript(ctx=ast.Store()):
                return _sole_use(None, is_shared=True)
            case ast.Subscript(_, ast.Slice()) if not is_tensor:
                return self.uses_at(outer)  # A slice of a shape is a shape.
            case ast.Subscript() if not is_object:
                return _sole_use(None, is_shared=is_tensor)
            case ast.Attribute(_, member, ast.Load()):
                return (
                    self._member_read(member)
                    if is_object
                    else _sole_use("member-read", is_shared=True)
                )
            case ast.Call(ast.Attribute(receiver, member)) if receiver is node and is_object:
                return self._member_read(member) if self._members else {}
            case ast.Call(ast.Attribute(receiver, "__next__")) if receiver is node:
                return _sole_use("iterated")
            case ast.Call(ast.Name(name), [first, *_]) if first is node and name in _BUILTINS:
                if is_object and node is not self._node:
                    return {}  # The class in the test is converted too, so the test still holds.
                if not names.is_bound(name, names.scope):
                    if name == "isinstance" and value and value.kind == "sequence":
                        return _shape_test_answers(outer.args[-1])
                    return _sole_use(_BUILTINS[name], is_shared=is_tensor)
        if not isinstance(outer, ast.Call) or is_object:
            return {}
        found = names.found.get(outer.func)
        if getattr(outer.func, "value", None) is node and not is_tensor:
            return _sole_use("member-read")
        if found is None:
            return {}
        is_changed = node in names.flow.changed
        return _sole_use(None, is_shared=is_changed or (is_tensor and may_give_view(found.known)))

    def _member_read(self, member: str) -> Answers:
        return {"member-read": "yes"} if member in self._members or not self._members else {}


def _is_hashed(names: Names, node: ast.expr) -> bool:
    """Whether the expression is used as a key or a set's element, other than in `d[key]`."""
    match outer := names.enclosing.get(node):
        case ast.Dict(keys) | ast.Set(keys):
            return node in keys
        case ast.SetComp(key) | ast.DictComp(key):
            return key is node
        case ast.GeneratorExp(item) | ast.ListComp(item) if item is node:
            callee = getattr(names.enclosing.get(outer), "func", None)
            return getattr(callee, "id", "") in ("set", "frozenset", "Counter")
        case ast.Call(ast.Attribute(container, method), [key, *_]) if key is node:
            return method in table()["keyed_methods"] and _is_hash_table(names, container)
        case ast.Compare(key, [ast.In() | ast.NotIn()], [container]) if key is node:
            return _is_hash_table(names, container)
    return False


def _is_hash_table(names: Names, node: ast.expr) -> bool:
    return any(
        isinstance(each, ast.Dict | ast.Set | ast.DictComp | ast.SetComp)
        or dotted_name(getattr(each, "func", node)).rpartition(".")[2] in table()["hash_tables"]
        for each in (node, *(source.node for source in names.flow.sources(node)))
    )


def _shape_test_answers(classes: ast.expr) -> Answers:
    """How `isinstance(shape, classes)` uses a shape: as `type-tested` only if Paddle may differ.

    A shape is a tuple in torch and a list in Paddle, so a test that accepts both is harmless.
    """
    named = {dotted_name(part).rpartition(".")[2] for part in ast.walk(classes)}
    if named & {"Size", "Sequence"} or named >= {"tuple", "list"}:
        return _sole_use(None)
    return _sole_use("type-tested") if named & {"tuple", "list"} else {}


def _sole_use(use: InputKind | None, *, is_shared: bool = False) -> Answers:
    """Answers that say `yes` to `use`, if given, and `no` to every other later use of a result.

    With `is_shared`, other code can still reach its memory, so `changed-in-place` is left out.
    """
    answers: Answers = dict.fromkeys(_OF_THE_RESULT, "no")
    if is_shared:
        del answers["changed-in-place"]
    return answers | {use: "yes"} if use else answers
