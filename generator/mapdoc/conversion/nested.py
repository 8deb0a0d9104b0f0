"""Every use of torch in a piece of code, converted from the inside out."""

import ast
from collections.abc import Callable, Container
from functools import partial
from typing import Any, NamedTuple

from mapdoc.calls.dtypes import DTYPES
from mapdoc.calls.facts import Circumstances, Facts, Hint, no_hint
from mapdoc.calls.literals import RememberedKinds
from mapdoc.calls.operators import Code, method_call
from mapdoc.calls.syntax import name_node
from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.call import Conversion, convert_by_rows, shims_in, with_certain_fixes
from mapdoc.conversion.overload import has_receiver, takes_other_arguments
from mapdoc.conversion.refusal import Reason, Why
from mapdoc.records.shims import Shim

Find = Callable[[ast.expr], Mapping | str | None]
"""Looks up a name or an attribute. It gives the real mapping, the name of a torch API that has no
record, or None for what is not torch's. `a + b` is looked up as its method, `a.__add__`."""

# Each use's code repeats that of the uses inside it, so a chain's would grow with its square.
_MOST_NODES_REPEATED = 2000
_MOST_LEVELS_REPEATED = 40


class Use(NamedTuple):
    node: Code
    """The use's node in the original tree: a call, an operator, or a name that is not called."""
    api: str
    mapping: Mapping | None
    conversion: Conversion
    holds: str | None = None
    """An API nested in this use that does not convert, and so stays as it was written."""
    withheld: Why | None = None
    """Why this use's conversion is held back, if it is. An enclosing use keeps the torch code."""

    @property
    def why(self) -> Why | None:
        inner = Why("inner", self.holds) if self.holds else None
        return self.withheld or self.conversion.why or inner

    def refused(self, reason: Reason, name: str = "") -> "Use":
        bindings, met = self.conversion.bindings, self.conversion.met
        refusal = Conversion(
            None, Why(reason, name), bindings, met=met, spelt=self.conversion.spelt
        )
        return self._replace(conversion=refusal)

    def handed_on(self) -> "Use":
        """Treat this use as a callback, as in `map(torch.abs, xs)`.

        It is refused if the API's arguments would need converting, since they cannot be seen.
        """
        variants = self.mapping.variants if self.mapping and self.conversion.paddle else ()
        changed = [each for each in variants if each.torch and takes_other_arguments(each)]
        return self.refused("handed-on", self.conversion.code or "") if changed else self


Around = Callable[[Code, Mapping], Circumstances]
"""Gives what is known about a use besides its arguments."""
Review = Callable[[Use], Use]
"""Lets the caller refuse or change a use, going by the code around it."""


class ConvertedCode(NamedTuple):
    tree: Any
    """A copy of the code in which each use that converts is converted."""
    uses: list[Use]
    """Every use of torch in the code. A nested use comes before the one that contains it."""
    hint: Hint
    """Gives the caller's facts about a converted argument, by looking up its original."""
    originals: dict[Code, ast.expr]
    """For each converted expression, its original in the tree that was given."""

    @property
    def why(self) -> Why | None:
        """The first reason why the copy is not yet Paddle code."""
        return next(filter(None, (use.withheld or use.conversion.why for use in self.uses)), None)

    @property
    def shims(self) -> tuple[Shim, ...]:
        offered = (use for use in self.uses if not use.withheld)
        used = (shims_in(use.mapping, use.conversion) for use in offered if use.mapping)
        return tuple(dict.fromkeys(shim for shims in used for shim in shims))


def convert_code(
    tree: ast.AST,
    find: Find,
    hint: Hint = no_hint,
    review: Review = lambda use: use,
    on_class: Container[ast.AST] = (),
    around: Around | None = None,
) -> ConvertedCode:
    """Convert every use of torch in a copy of `tree`.

    `on_class` holds the members that are taken from their class, as in `Tensor.sum(x)`.
    Without `around`, no caveat is matched and no fix applied.
    """
    converter = _Converter(find, hint, review, on_class, around)
    return ConvertedCode(
        converter.convert(tree), converter.uses, converter.hint, converter.originals
    )


class _Converter:
    def __init__(
        self,
        find: Find,
        hint: Hint,
        review: Review,
        on_class: Container[ast.AST],
        around: Around | None,
    ) -> None:
        self._around = around
        self._find, self._review, self._on_class = find, review, on_class
        self._hint = hint if isinstance(hint, RememberedKinds) else RememberedKinds(hint)
        self.originals: dict[Code, ast.expr] = {}
        # Not a method: conversions keep the hint, and would form a reference cycle with `self`.
        self.hint: Hint = partial(_hint_for_copy, self.originals, self._hint)
        self.uses: list[Use] = []
        self._nodes = self._large_uses = 0
        self._level = self._deepest = 0
        """`_level` counts the uses around the current node; `_deepest` is its peak in this use."""
        self._stuck: list[str] = []
        """The APIs of the uses so far that did not convert."""

    def convert(self, node: Any) -> Any:
        if isinstance(node, list):
            return [self.convert(item) for item in node]
        self._nodes += 1
        if not isinstance(node, ast.AST) or isinstance(node, ast.Constant | ast.expr_context):
            return node
        named = node.func if isinstance(node, ast.Call) else node
        found = self._find(named) if isinstance(named, ast.Name | ast.Attribute) else None
        if found and isinstance(node, ast.expr):
            copy = self._use(node, found, self._with_parts_converted)
        elif isinstance(node, ast.Name):
            copy = node
        elif (call := method_call(node, self._hint)) and (found := self._find(call.func)):
            copy = self._operator(node, found)
        else:
            copy = self._copy(node)
        if isinstance(node, ast.expr):
            self.originals[copy] = node
        return copy

    def _copy(self, node: ast.AST) -> Any:
        fields = {name: self.convert(child) for name, child in ast.iter_fields(node)}
        return type(node)(**vars(node) | fields)

    def _operator(self, node: Any, found: Mapping | str) -> Code:
        """Convert an operator. If it has no record, it stays as written and counts as no use."""
        if isinstance(found, str):
            return self._copy(node)  # type: ignore[no-any-return]
        copy = self._use(node, found, lambda node, _: self._copy(node))
        if isinstance(node, ast.stmt) and isinstance(copy, ast.expr):
            copy = ast.Expr(copy)  # As `x[i] = v`, where a shim takes its place.
        return ast.copy_location(copy, node)

    def _use(self, node: Any, found: Mapping | str, copied: Callable[[Any, Any], Code]) -> Code:
        """Convert one use, after `copied` has converted the uses inside it, and list it."""
        nodes, stuck, large_uses = self._nodes, len(self._stuck), self._large_uses
        deepest_beside, self._deepest = self._deepest, self._level
        self._level += 1
        copy = copied(node, found)
        self._level -= 1
        is_large = (
            self._nodes - nodes > _MOST_NODES_REPEATED
            or self._deepest - self._level > _MOST_LEVELS_REPEATED
        )
        self._deepest = max(self._deepest, deepest_beside)
        holds = self._stuck[stuck] if len(self._stuck) > stuck else None
        use = self._review(self._converted(node, copy, found)._replace(holds=holds))
        if self._large_uses > large_uses and not use.why:
            use = use._replace(withheld=Why("too-large"))
        self.uses.append(use)
        if use.conversion.why and not use.withheld:
            self._stuck.append(use.api)
        if is_large and self._level:
            self._large_uses += 1
            return ast.Name("_")  # The uses around it still meet their caveats.
        return copy if use.withheld else use.conversion.paddle or copy

    def _converted(self, node: Code, copy: Code, found: Mapping | str) -> Use:
        if isinstance(found, str):
            # Both frameworks have the dtypes, whether or not a project has records of them.
            dtype = DTYPES.get(found.removeprefix("torch."))
            paddle = name_node(f"paddle.{dtype}") if dtype else None
            why = None if dtype else Why("no-record", found)
            return Use(node, found, None, Conversion(paddle, why))
        if node in self._on_class:
            copy = name_node(found.api)
        elif isinstance(node, ast.Call) and node.func in self._on_class:
            assert isinstance(copy, ast.Call)
            copy = ast.Call(name_node(found.api), copy.args, copy.keywords)
        conversion = convert_by_rows(found, copy, self.hint)
        if _is_not_in(node):
            conversion = _negated(conversion)
        if self._around:
            conversion = with_certain_fixes(found, conversion, self.hint, self._around(node, found))
        return Use(node, found.api, found, conversion)

    def _with_parts_converted(self, node: ast.expr, found: Mapping | str) -> ast.expr:
        """A copy with the receiver and the arguments converted, but not the API's own name."""
        if isinstance(node, ast.Call):
            callee = self._with_parts_converted(node.func, found)
            return ast.Call(callee, self.convert(node.args), self.convert(node.keywords))
        api = found if isinstance(found, str) else found.api
        if isinstance(node, ast.Attribute) and has_receiver(api, node):
            return ast.Attribute(self.convert(node.value), node.attr)
        return node


def _hint_for_copy(originals: dict[Code, ast.expr], hint: Hint, node: ast.expr) -> Facts | None:
    original = originals.get(node)
    return hint(original) if original else None


def _is_not_in(node: Code) -> bool:
    return isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.NotIn)


def _negated(conversion: Conversion) -> Conversion:
    """Turn the conversion of `a in b` into that of `a not in b`."""
    again, test = conversion.again, conversion.paddle
    match test:
        case ast.Compare(left, [ast.In()], right):
            test = ast.Compare(left, [ast.NotIn()], right)
        case ast.expr():
            test = ast.UnaryOp(ast.Not(), test)
    return conversion._replace(paddle=test, again=again and (lambda *how: _negated(again(*how))))
