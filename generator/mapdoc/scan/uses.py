"""The uses of torch in one file, each with its Paddle code and the caveats that it meets."""

import ast
import re
import sys
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from mapdoc.calls.facts import Applies, Facts, Hint, ValueKind
from mapdoc.calls.literals import RememberedKinds
from mapdoc.calls.operators import method_call
from mapdoc.calls.syntax import dotted_name
from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.nested import ConvertedCode, Use, convert_code
from mapdoc.conversion.refusal import Why
from mapdoc.findings.finding import Finding
from mapdoc.records.naming import is_method
from mapdoc.scan.caveats import OPERATORS, caveats_met, lacking_dtype
from mapdoc.scan.cells import Cell, read_cells, unread
from mapdoc.scan.changes import Change, change_of, without_value
from mapdoc.scan.data_kinds import DataKinds, Values, kinds_of_call, kinds_of_operator
from mapdoc.scan.edits import Edits
from mapdoc.scan.expressions import Expressions
from mapdoc.scan.names import Found
from mapdoc.scan.reference import Reference
from mapdoc.scan.statements import Statements
from mapdoc.scan.values import TENSOR_CLASS

_KINDS: dict[str, ValueKind] = {
    TENSOR_CLASS: "tensor",
    "torch.dtype": "dtype",
    "torch.device": "device",
}
# Python's default, and room for our own frames: what Python can run, we must be able to parse.
_LIMIT_FOR_PARSING = 1100
# A sum is as deep as it is long, and each level takes a few frames. Python 3.11 parses 3,000
# levels, and has no guard for its C stack but this limit. Later versions parse more, and have one.
_LIMIT_FOR_WALKING = 25_000 if sys.version_info < (3, 12) else 1_000_000


class Place(NamedTuple):
    path: str
    cell: int | None
    line: int
    column: int
    text: str
    """The whole line."""

    def __str__(self) -> str:
        cell = f":cell {self.cell}" if self.cell else ""
        return f"{self.path}{cell}:{self.line}:{self.column}"


class ScannedUse(NamedTuple):
    place: Place
    api: str
    certain: bool
    is_call: bool
    change: Change
    paddle: str | None
    why: Why | None
    repeated: tuple[str, ...]
    dropped: tuple[str, ...]
    caveats: tuple[tuple[int, Applies], ...]
    """Those that it meets or may meet, by their place among the resolved API's."""
    lacking_dtype: str | None
    """Its first operand's dtype, where torch takes that on a CPU and Paddle does not."""


class ScannedFile(NamedTuple):
    uses: list[ScannedUse]
    faults: list[Finding]


def scan_file(reference: Reference, path: str) -> ScannedFile:
    with _recursion_limit(_LIMIT_FOR_PARSING):
        cells, faults = read_cells(path)
    expressions = Expressions(reference)
    statements = Statements(expressions)
    if len(cells) > 1:  # Cells are run in any order, so a later one's imports count too.
        tops = (statement for cell in cells for statement in cell.tree.body)
        statements.run([each for each in tops if isinstance(each, ast.Import | ast.ImportFrom)])
    uses: list[ScannedUse] = []
    for cell in cells:
        try:
            with _recursion_limit(_LIMIT_FOR_WALKING):
                statements.run(cell.tree.body)
                uses += _CellUses(path, cell, expressions).uses()
        except RecursionError:
            faults.append(unread(path, "It is nested too deeply."))
        expressions.sites.clear()
    faults, reference.faults = faults + reference.faults, []
    return ScannedFile(sorted(uses, key=lambda use: use.place), faults)


@contextmanager
def _recursion_limit(limit: int) -> Iterator[None]:
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, before))
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


class _CellUses:
    def __init__(self, path: str, cell: Cell, expressions: Expressions) -> None:
        self._path, self._cell, self._expressions = path, cell, expressions
        self._compiled = {node for tree in expressions.compiled for node in ast.walk(tree)}
        self._operators: dict[ast.AST, tuple[Found, DataKinds]] = {}
        self._names: dict[tuple[object, ...], ScannedUse] = {}
        self._hint = RememberedKinds(partial(_known_kind, expressions.values))
        self._edits = Edits(cell, expressions)
        self._by_receiver: dict[tuple[ast.AST, str], Found] = {}

    def uses(self) -> Iterator[ScannedUse]:
        sites = [
            s for s in self._expressions.sites if not isinstance(s, OPERATORS) or self._admit(s)
        ]
        done: set[ast.AST] = set()
        for site in reversed(sites):
            if site in done:
                continue
            found = self._expressions.found.get(site)
            if found and not is_method(found.known.api):
                yield self._only_named(site, found)
            else:
                code = self._converted(site)
                for use in code.uses:
                    if use.node not in done and (scanned := self._scanned(use, code.hint)):
                        yield scanned
                    done.add(use.node)

    def _converted(self, node: ast.AST) -> ConvertedCode:
        return convert_code(node, self._find, self._hint, self._review, self._expressions.on_class)

    def _only_named(self, node: ast.expr | ast.stmt, found: Found) -> ScannedUse:
        """A name that is not called, such as `torch.Tensor`, is converted once for each role."""
        role, shadowing = self._edits.role(node, found), found.scope.holder_of("paddle")
        key = (found.known.api, found.certain, found.as_type, role, shadowing)
        if key not in self._names:
            code = self._converted(node)
            scanned = self._scanned(code.uses[-1], code.hint)
            assert scanned
            if not re.fullmatch(r"[\w.]*", scanned.paddle or ""):
                return scanned  # Its brackets and quotes depend on its place.
            self._names[key] = scanned
        return self._names[key]._replace(place=self._place(node))

    def _admit(self, node: ast.expr | ast.stmt) -> bool:
        """Take an operator for a use where its operands suggest one of the known patterns."""
        values, call = self._expressions.values, method_call(node, self._hint)
        if call is None or not isinstance(call.func, ast.Attribute):
            return False
        receiver = values.get(call.func.value)
        kinds = kinds_of_operator(node, call, values)
        if kinds is None or not (receiver.is_tensor if receiver else kinds):
            return False
        known = self._expressions.reference.name(f"{TENSOR_CLASS}.{call.func.attr}")
        if known.resolved:
            is_certain = receiver is not None and receiver.certain
            found = Found(known, is_certain, self._expressions.scope, None, receiver)
            self._operators[node] = found, kinds
            self._by_receiver[call.func.value, call.func.attr] = found
        return known.resolved is not None

    def _find(self, node: ast.expr) -> Mapping | str | None:
        found = self._expressions.found.get(node)
        if found is None and self._by_receiver and isinstance(node, ast.Attribute):
            found = self._by_receiver.get((node.value, node.attr))
        return found and (found.known.resolved.real if found.known.resolved else found.known.api)

    def _found(self, node: ast.AST) -> Found:
        if node in self._operators:
            return self._operators[node][0]
        return self._expressions.found[node.func if isinstance(node, ast.Call) else node]

    def _review(self, use: Use) -> Use:
        if use.node in self._expressions.discarded:
            use = use._replace(conversion=without_value(use.conversion))
        return self._edits.reviewed(use, self._found(use.node))

    def _scanned(self, use: Use, hint: Hint) -> ScannedUse | None:
        node, conversion, found = use.node, use.conversion, self._found(use.node)
        named = node.func if isinstance(node, ast.Call) else node
        if node in self._operators:
            kinds = self._operators[node][1]
        else:
            kinds = kinds_of_call(node, is_method(found.known.api), self._expressions.values)
        caveats = caveats_met(use, found, kinds, hint, is_compiled=node in self._compiled)
        change = change_of(use, found.known.api)
        if node in self._operators and change == "prefix" and not caveats:
            return None
        paddle = None if use.why else self._edits.text(use)
        return ScannedUse(
            self._place(named),
            found.known.api,
            found.certain,
            isinstance(node, ast.Call),
            change,
            paddle,
            None if paddle else use.why or Why("too-large"),
            conversion.repeated,
            conversion.dropped,
            caveats,
            lacking_dtype(node, found, self._expressions.values),
        )

    def _place(self, node: ast.expr | ast.stmt) -> Place:
        """A member stands where its own name does, since its receiver may fill many lines."""
        line, offset = node.lineno, node.col_offset
        if isinstance(node, ast.Attribute) and not dotted_name(node):
            line, offset = node.end_lineno or line, (node.end_col_offset or 0) - len(node.attr)
        text = self._cell.lines[line - 1]
        if not text.isascii():
            offset = bisect_left(_byte_offsets(text), offset)
        return Place(self._path, self._cell.number, line, offset + 1, text)


def _known_kind(values: Values, node: ast.expr) -> Facts | None:
    value = values.get(node)
    if value is None or value.optional or not value.certain:
        return None
    return Facts(
        value.kind or (_KINDS.get(value.name, "object") if value.sort == "instance" else None)
    )


@lru_cache(maxsize=1)
def _byte_offsets(line: str) -> list[int]:
    """Where each character starts, as `ast` counts columns in bytes."""
    return [0, *accumulate(len(character.encode(errors="replace")) for character in line)]
