"""A whole call that `show` is asked about, read as `scan` would read it in a file."""

import ast
import builtins
import re
from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.calls.literals import kind_of
from mapdoc.calls.operators import Code, method_call
from mapdoc.calls.syntax import MODULES, dotted_name, parse_expression, parse_statement
from mapdoc.catalogue.names import (
    imported_api,
    is_own_attribute,
    members,
    typed_apis,
    typed_names,
    usual_names,
)
from mapdoc.conversion.call import ForRelease
from mapdoc.conversion.nested import ConvertedCode, Use
from mapdoc.conversion.refusal import Why
from mapdoc.conversion.usual import usual_name
from mapdoc.core.versions import release_order
from mapdoc.reading.expressions import Expressions
from mapdoc.reading.reference import Reference
from mapdoc.reading.statements import Statements
from mapdoc.reading.typed_line import gives_no_tensor, values_of
from mapdoc.reading.uses import JudgedUse, UseReader
from mapdoc.reading.values import OTHER, TENSOR, Value
from mapdoc.records.naming import is_method, library_of, namespace_of
from mapdoc.views.calls import CallPair
from mapdoc.views.phrases import Phrases
from mapdoc.views.releases import release_remarks

_KEYED = ("__getitem__", "__setitem__", "__contains__")
_MAY_BE_TENSORS = (None, "tensor", "object")


class GivenCall(NamedTuple):
    pair: CallPair
    uses: list[JudgedUse]
    outermost: JudgedUse
    guesses: list[Use]
    """Inner method calls that were rewritten, though nothing shows their receiver's type."""
    reference: Reference

    def headed_by(self, api: str) -> "GivenCall | None":
        """The same call with its use of `api` as `outermost`, or None if it has no such use."""
        use = next((use for use in self.uses if use.api == api), None)
        return self._replace(outermost=use) if use else None

    def notes(self, phrases: Phrases) -> list[str]:
        """Sentences on guessed types, the release, and arguments evaluated twice or left out."""
        notes = [phrases("call.guess", name=ast.unparse(u.node), api=u.api) for u in self.guesses]
        notes += dict.fromkeys(
            f"{use.api}{phrases('mark.colon')}{text}"
            for use in self.uses
            for text in release_remarks(use.spelt, phrases)
        )
        return notes + [
            phrases(f"call.{key}", name=name, api=use.api)
            for use in self.uses
            for key, names in (("repeated", use.repeated), ("dropped", use.dropped))
            for name in names
        ]


def read_call(reference: Reference, text: str, line: str) -> GivenCall | None:
    """Convert the call `text`, which stood in the statement `line`. None unless it uses torch."""
    tree = parse_expression(text) or parse_statement(text)
    if tree is None or dotted_name(tree):
        return None
    source, tree, statement = _in_statement(text, tree, line)
    expressions = Expressions(reference)
    _assume_usual_imports(expressions, tree)
    expressions.assumed = dict(_usual_receivers(reference, tree))
    Statements(expressions).run([statement])
    reader = UseReader(expressions, re.split("\r\n?|\n", source), "")
    for value in values_of(tree):
        reader.admit_operator(value, if_unusual=False)
    code = reader.converted(tree)
    if not code.uses:
        return None
    uses = list(reader.judged(code))
    # Of uses that start at one place, as in `x.view(2).sum()`, the last is the outermost.
    first = min(reversed(code.uses), key=lambda use: (use.node.lineno, use.node.col_offset))
    why = _why_not_converted(code, uses)
    pair = (
        CallPair(text, None, why)
        if why
        else CallPair(text, ast.unparse(code.tree), None, code.shims, _spelt(uses))
    )
    inner = (use for use in code.uses if use is not first and not why)
    guesses = [use for use in inner if _is_guess(use, expressions)]
    return GivenCall(pair, uses, uses[code.uses.index(first)], guesses, reference)


def _why_not_converted(code: ConvertedCode, uses: list[JudgedUse]) -> Why | None:
    """Why the code could not be converted, or None if it was.

    This is the first reason found. If that is a need for a newer Paddle, it names the newest
    release that any use needs.
    """
    whys = [why for why in (code.why, *(use.why for use in uses)) if why]
    if whys and whys[0].reason == "needs-paddle":
        needs = (why for why in whys if why.reason == "needs-paddle")
        return max(needs, key=lambda why: release_order(why.name))
    return next(iter(whys), None)


def _spelt(uses: list[JudgedUse]) -> ForRelease | None:
    """The Paddle release that the code is written for, marked as tried only if every use was."""
    each = [use.spelt for use in reversed(uses) if use.spelt]
    if not each:
        return None
    note = next((one.note for one in each if one.note), None)
    return ForRelease(each[0].release, all(one.is_tried for one in each), note)


def _in_statement(text: str, tree: Code, line: str) -> tuple[str, Code, ast.stmt]:
    """The source, node and statement in which to read the call.

    If `line` is a statement around the call, that is used, as it shows what becomes of the result.
    """
    statement = parse_statement(f"{line} pass" if line.endswith(":") else line)
    if statement and not isinstance(statement, ast.Expr):
        wanted = ast.dump(tree)
        for node in ast.walk(statement):
            if isinstance(node, Code) and ast.dump(node) == wanted:
                return line, node, statement
    # Read a lone expression as returned, so that its value is not taken to be discarded.
    return text, tree, ast.Return(tree) if isinstance(tree, ast.expr) else tree


def _assume_usual_imports(expressions: Expressions, tree: Code) -> None:
    """Bind the names that a file would have imported, such as `nn`, `F` and `np`."""
    names, reference = expressions.scope.names, expressions.reference
    expressions.imports_torch = True
    expressions.imported |= MODULES
    expressions.numpy_names |= {"np", "numpy"}
    names |= dict.fromkeys([*usual_names()["foreign"], *MODULES], OTHER)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            module = imported_api(node.value.id)
            # `dist` and `optim` are usual names of objects as well as of modules.
            if module and not (
                _member(reference, node, is_called=True)
                and not reference.name(f"{module}.{node.attr}").exists
            ):
                names[node.value.id] = Value("api", module)
        name = dotted_name(node.func) if isinstance(node, ast.Call) else ""
        if name and library_of(name) not in names and (origin := _origin(reference, name)):
            names[library_of(name)] = Value("api", origin)


def _origin(reference: Reference, name: str) -> str | None:
    """The API that the first part of a dotted name was imported as: `T` in `T.Resize`.

    None for Python's built-ins, such as `max`, and for the usual imports.
    """
    head, dot, rest = name.partition(".")
    if hasattr(builtins, head) or head in usual_names()["imports"]:
        return None
    as_members = members(name, typed_names())
    api = next((api for api in typed_apis(name) if reference.name(api).has_record), None)
    is_imported = api and api not in as_members and (not dot or not is_method(api))
    return api.removesuffix(dot + rest) if api and is_imported else None


def _usual_receivers(reference: Reference, tree: Code) -> Iterator[tuple[ast.AST, Value]]:
    """Types for the receivers in a lone line, guessed from their names and members."""
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and (api := _member(reference, node, node in called)):
            yield node.value, Value("instance", namespace_of(api))
    # `n + 1` among a call's arguments is seldom about tensors, but on its own it is meant to be.
    for call in map(method_call, values_of(tree)):
        match call:
            case ast.Call(ast.Attribute(_, method), [key, *_]) if method in _KEYED and _is_key(key):
                pass
            case ast.Call(ast.Attribute(receiver)) if gives_no_tensor(receiver):
                pass
            case ast.Call(ast.Attribute(receiver)) if kind_of(receiver) in _MAY_BE_TENSORS:
                yield receiver, TENSOR


def _member(reference: Reference, node: ast.Attribute, is_called: bool) -> str | None:
    """The torch member with a record that `node` may be. A method counts only if it is called."""
    written = usual_name(node)
    apis = (api for api in members(written) if not is_own_attribute(written, api))
    known = ((api, reference.name(api)) for api in apis)
    fitting = (api for api, name in known if name.has_record and name.is_attribute != is_called)
    return next(fitting, None)


def _is_key(node: ast.expr) -> bool:
    """Whether a subscript is a string or a shape, and so a dict's key and no tensor's index."""
    is_shape = isinstance(node, ast.Attribute | ast.Call) and kind_of(node) == "sequence"
    return is_shape or kind_of(node) == "str"


def _is_guess(use: Use, expressions: Expressions) -> bool:
    """Whether the use rewrites a member of an object of unknown type, as in `env.step(a)`."""
    paddle = use.conversion.paddle or use.node
    member, new = (getattr(node, "func", node) for node in (use.node, paddle))
    if not isinstance(member, ast.Attribute) or member.value not in expressions.assumed:
        return False
    if expressions.values[member.value] is not expressions.assumed[member.value]:
        return False
    return getattr(new, "attr", "") != member.attr or dotted_name(new).startswith("paddle.")
