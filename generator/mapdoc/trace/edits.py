"""Finding a traced call in its source file, and rewriting that text with the fixes that worked."""

import ast
import linecache
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from mapdoc.calls.operators import Code, is_operator, method_call
from mapdoc.calls.syntax import dotted_name
from mapdoc.conversion.nested import Use
from mapdoc.reading.expressions import Expressions
from mapdoc.reading.names import Found
from mapdoc.reading.reference import Reference
from mapdoc.reading.statements import Statements
from mapdoc.reading.uses import JudgedUse, Place, UseReader
from mapdoc.reading.values import OTHER, TENSOR, TENSOR_CLASS
from mapdoc.records.model import Fix
from mapdoc.records.naming import is_method
from mapdoc.trace.log import Sample, Site


def real_name(reference: Reference, api: str) -> str:
    """The API that `api` is an alias of, or else `api` itself."""
    resolved = reference.name(api).resolved
    return resolved.real.api if resolved else api


class TracedFile:
    """A source file, parsed as by `scan`, in which the run confirms the API of each call."""

    def __init__(self, reference: Reference, path: str, samples: Sequence[Sample]) -> None:
        self._lines = [line.rstrip("\r\n") for line in linecache.getlines(path)]
        self._names = Expressions(reference)
        self._confirmed: dict[tuple[Site, str], Code] = {}
        # Its source may be gone or changed, or too new for this Python.
        with suppress(SyntaxError, ValueError, RecursionError):
            tree = ast.parse("\n".join(self._lines))
            Statements(self._names).run(tree.body)
            nodes = _nodes_by_span(tree)
            for sample in samples:
                for api, site in ((sample.api, sample.site), *sample.inner):
                    span = site.span if site.path == path else None
                    node = span and (nodes.get(span) or nodes.get(span[1::2]))
                    if node and (
                        self._confirm(node, api, has_two_tensors=len(sample.data) > 1)
                        or (site == sample.site and self._confirm_alias(node, sample))
                    ):
                        self._confirmed[site, real_name(reference, api)] = node

    def use_at(self, site: Site, api: str, fixes: Sequence[Fix], path: str) -> JudgedUse:
        """The use of `api` at `site`, converted with only `fixes`.

        Its `paddle` is None if the source text cannot be edited.
        """
        if node := self._confirmed.get((site, api)):
            reader = _WithFixes(self._names, self._lines, path)
            reader.node, reader.fixes = node, tuple(fixes)
            if not is_operator(api) or reader.admit_operator(node, if_unusual=False):
                *_, use = reader.judged(reader.converted(node))
                return use
        text = "".join(self._lines[site.line - 1 : site.line])
        column = len(text.encode()[: site.span[2] if site.span else 0].decode(errors="ignore")) + 1
        place, span = Place(path, None, site.line, column, text), (site.line, column) * 2
        return JudgedUse(place, api, True, True, False, None, (), None, (), (), (), None, span)

    def _confirm_alias(self, node: ast.AST, sample: Sample) -> bool:
        """Mark a call through a variable, such as `norm_layer(8)`, as a use of the sample's API.

        This is done only if its text shows all the recorded arguments. Returns whether it was.
        """
        recorded = ast.parse(sample.call, mode="eval").body
        if not (isinstance(node, ast.Call) and isinstance(recorded, ast.Call)):
            return False
        name, keywords = dotted_name(node.func), {one.arg for one in node.keywords}
        is_unpacked = None in keywords or any(isinstance(one, ast.Starred) for one in node.args)
        shown, passed = (len(call.args) + len(call.keywords) for call in (node, recorded))
        if is_unpacked or shown != passed or not name or "__" in name or is_method(sample.api):
            return False
        known = self._names.reference.name(sample.api)
        self._names.found[node.func] = Found(known, True, self._names.scope)
        return True

    def _confirm(self, node: ast.AST, api: str, *, has_two_tensors: bool) -> bool:
        """Mark `node` as a sure use of `api` if its text fits that API. Return whether it fits."""
        names, call = self._names, method_call(node) if is_operator(api) else node
        callee = getattr(call, "func", node)
        found = names.found.get(callee)
        real = partial(real_name, names.reference)
        if is_same := found and real(found.known.api) == real(api):
            names.found[callee] = names.found[callee]._replace(certain=True)
        # `2 * x` arrives as `x * 2`.
        members = (getattr(callee, "attr", ""), api.removeprefix(f"{TENSOR_CLASS}."))
        is_member = len({member.replace("__r", "__") for member in members}) == 1
        if not (is_member and isinstance(callee, ast.Attribute)) or callee in names.on_class:
            return bool(is_same)
        receiver = names.values.get(callee.value, OTHER)
        if isinstance(node, ast.BinOp | ast.Compare) and isinstance(call, ast.Call):
            # Of `scale * x` the run does not say which is the tensor.
            is_number = names.values.get(call.args[0], OTHER).kind is not None
            if not (has_two_tensors or receiver.is_tensor or is_number):
                return False
        if not (receiver.is_tensor and receiver.certain):
            names.values[callee.value] = TENSOR
        if not is_operator(api):
            scope = found.scope if found else names.scope
            names.found[callee] = Found(names.reference.name(api), True, scope, None, TENSOR)
        return True


class _WithFixes(UseReader):
    """A reader that converts `node` with `fixes`, in place of those that it would choose."""

    node: ast.AST
    fixes: tuple[Fix, ...]

    def _review(self, use: Use) -> Use:
        old = use.conversion
        if use.node is self.node and old.again and old.variant:
            use = use._replace(conversion=old.again(old.variant, self.fixes)._replace(met=old.met))
        return super()._review(use)


def _nodes_by_span(tree: ast.AST) -> dict[object, Code]:
    nodes: dict[object, Code] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.AugAssign):
            nodes.setdefault(_span_of(node), node)
        if isinstance(node, ast.Call | ast.Attribute):
            # Python starts the span of a call in a chain at its method's line.
            nodes[node.end_lineno, node.end_col_offset] = node
        if isinstance(node, ast.Assign):
            nodes[_span_of(node.targets[0])] = node
    return nodes


def _span_of(node: ast.expr | ast.stmt) -> tuple[int | None, ...]:
    return node.lineno, node.end_lineno, node.col_offset, node.end_col_offset
