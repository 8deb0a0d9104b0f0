"""Applying a section's rows to the arguments of one call."""

import ast
import weakref
from collections.abc import Collection, Sequence

from mapdoc.calls.binding import Binding, default_of, expected_kinds
from mapdoc.calls.facts import Hint
from mapdoc.calls.folding import Raises, fill_in, operates_on_none
from mapdoc.calls.literals import UNKNOWN, kind_of, value_of
from mapdoc.calls.syntax import (
    RESULT,
    UNSAID,
    dotted_name,
    names_read,
    parse_expression,
)
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.conversion.fixes import Fixer, Values
from mapdoc.conversion.refusal import Refused
from mapdoc.conversion.writing import Argument
from mapdoc.records.model import Fix
from mapdoc.records.naming import is_method
from mapdoc.records.signature import Parameter, bare_names

# These rewrites apply to the finished result, so they come after all others.
_LAST_REWRITES = ("requires_grad", "out")


class RowReader:
    """Turns one call's arguments into Paddle's, as the section's rows say.

    Its methods raise `Refused` where the rows do not say enough.
    """

    def __init__(
        self, variant: Variant, binding: Binding, hint: Hint, fixes: Sequence[Fix] = ()
    ) -> None:
        self._variant, self._hint = variant, hint
        self._pairs = (*variant.pairs, *variant.unlisted)
        self._read = variant.reads
        self.binding = binding
        self._values = binding.values(hint)
        replaced = {
            pair.into: self._filled_in(pair.convert or "", pair.name)
            for pair in self._pairs
            if pair.into and pair.name not in self._read and self._changes(pair)
        }
        self._values |= replaced
        if "self" in replaced and "input" not in binding.parameters:
            self._values["input"] = replaced["self"]
        self.binding = binding._replace(arguments=binding.arguments | replaced)
        reader = weakref.proxy(self)  # A cycle would keep a scanned file's whole tree alive.
        self.fixer = Fixer(
            fixes, self._values, lambda code, values: reader._filled_in(code, "", values)
        )

    def recipe(self, code: str) -> ast.expr:
        """The recipe, filled in with the call's arguments and wrapped in any rewrites."""
        read = names_read(code) | ({"self"} if "input" in names_read(code) else set())
        for pair in self._pairs:
            if self._changes(pair) and not read.intersection(bare_names(pair.row.torch)):
                self._refuse_unless_handled(pair)
        if self.binding.unnamed or self.binding.unplaced:
            raise Refused("unpacked")
        values, target = self.fixer.recipe_values(), self._variant.section.paddle
        filled = self._filled_in(self._without_defaults(code, values), "", values)
        if target:
            filled = self.fixer.with_callee(filled, target.api, values)
        return self._rewritten(self.fixer.result(filled), read)

    def _without_defaults(self, code: str, values: Values) -> str:
        """The recipe without those keywords of the Paddle API whose values equal their defaults."""
        target, signature = self._variant.section.paddle, self._variant.paddle
        if not (target and signature and "=" in code and parse_expression(code)):
            return code
        tree = ast.parse(code.strip())  # A tree of our own to change, unlike the shared one.
        is_member = is_method(target.api)
        member = target.api.rpartition(".")[2]
        callees = (f"self.{member}", f"input.{member}") if is_member else (target.api,)

        def is_needed(keyword: ast.keyword) -> bool:
            try:
                value = fill_in(ast.unparse(keyword.value), values, self._hint)
            except Raises:
                return True
            return not _is_default(value, signature.parameters.get(keyword.arg or ""))

        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and dotted_name(node.func) in callees:
                node.keywords = list(filter(is_needed, node.keywords))
        return ast.unparse(tree)

    def arguments(self) -> dict[str, Argument]:
        """The arguments of the Paddle call, by the names of Paddle's parameters."""
        arguments: dict[str, Argument] = {}
        for pair in self._pairs:
            arguments |= self._carried(pair)
        return arguments

    def finished(self, call: ast.expr) -> ast.expr:
        """The Paddle call, wrapped in the fixes and rewrites of its result."""
        return self._rewritten(self.fixer.result(call), self._read)

    def _rewritten(self, result: ast.expr, read: Collection[str]) -> ast.expr:
        """Wrap `result` in the rewrites for options that Paddle lacks, such as `.to(device)`."""
        rewrites = [
            pair
            for pair in self._pairs
            if pair.convert and not (pair.row.paddle or pair.into)
            if pair.row.convert or pair.name not in read
        ]
        for pair in sorted(
            rewrites, key=lambda pair: [pair.name == n for n in _LAST_REWRITES[::-1]]
        ):
            if self._changes(pair):
                # Unless it gives a tuple, a shared rewrite is for one value. `out=(a, b)` has two.
                takes_one = not pair.row.convert and "tuple" not in names_read(pair.convert)
                if takes_one and kind_of(self._values[pair.name]) == "sequence":
                    raise Refused("rewrite", pair.name)
                self._values[RESULT] = result
                result = self._filled_in(pair.convert or "", pair.name)
        return result

    def _carried(self, pair: Pair) -> dict[str, Argument]:
        """The Paddle arguments that one row gives."""
        row, passed = pair.row, self.binding.arguments
        given = [name for each in row.torch if (name := each.lstrip("*")) in passed]
        if not (given or row.convert or row.set is not None or pair.default_differs):
            return {}  # As for most rows of most calls.
        names = bare_names(row.paddle)
        if row.same_default:
            # Paddle spells this default otherwise, and may reject torch's `None`.
            given = [n for n in given if value_of(passed[n]) is not None or self._changes(pair)]
        if names and row.convert:
            return self._converted(pair, given)
        if given and names and (pair.action is None or self._is_plain_tensor(pair, given[0])):
            source = given[0]
            keyword = self.binding.keywords.get(source)
            spread = pair.torch is not None and pair.torch.kind == "args" and not keyword
            alias = keyword if row.keyword_alias and keyword == source else None
            by_position = not (keyword or pair.moved)
            return {names[0]: Argument(passed[source], source, by_position, alias, spread)}
        if self._changes(pair) and not self._read.intersection(given):
            self._refuse_unless_handled(pair)
        if names and row.set is not None:
            return self._for_each(pair, self._filled_in(row.set, pair.name), None)
        if pair.default_differs and pair.torch:
            default = default_of(pair.torch)
            # `None` leaves the choice to each framework.
            if default is not UNSAID and value_of(default) is not None:
                return {names[0]: Argument(default)}
        return {}

    def _converted(self, pair: Pair, given: list[str]) -> dict[str, Argument]:
        """The Paddle arguments that a row with `convert` gives, without those at their default."""
        row, parameters = pair.row, self.binding.parameters
        # Passing a default of None is the same as leaving the argument out.
        passed = {
            name: value
            for name, value in self.binding.arguments.items()
            if value_of(value) is not None or not _is_default(value, parameters.get(name))
        }
        given = [name for name in given if name in passed]
        code = row.convert or ""
        source = next(iter(given), None)
        is_used = given or any(
            self._values.get(name) in passed.values() for name in names_read(code)
        )
        if not is_used and row.set is not None:
            code = row.set
        elif not is_used and row.torch and not (pair.paddle and pair.paddle.required):
            return {}
        arguments = self._for_each(pair, self._filled_in(code, pair.name), source)
        defaults = self._variant.paddle.parameters if self._variant.paddle else {}
        return {n: a for n, a in arguments.items() if not _is_default(a.value, defaults.get(n))}

    def _for_each(self, pair: Pair, value: ast.expr, source: str | None) -> dict[str, Argument]:
        """Assign `value` to the row's Paddle parameter, or its items to the row's several."""
        names = bare_names(pair.row.paddle)
        if len(names) == 1:
            by_position = bool(source) and source not in self.binding.keywords and not pair.moved
            return {names[0]: Argument(value, source, by_position)}
        if not isinstance(value, ast.Tuple | ast.List) or len(value.elts) != len(names):
            raise Refused("rewrite", pair.name)
        return {name: Argument(item, source) for name, item in zip(names, value.elts, strict=True)}

    def _changes(self, pair: Pair) -> bool:
        """Whether the call passes the row's parameters at other than their defaults."""
        binding = self.binding
        return any(
            not _is_default(binding.arguments[name], binding.parameters.get(name))
            for name in bare_names(pair.row.torch)
            if name in binding.arguments
        )

    def _is_plain_tensor(self, pair: Pair, name: str) -> bool:
        """Whether the call passes a tensor where torch also takes numbers, and Paddle does not."""
        return (
            pair.row.differs == "type"
            and len(pair.row.torch) == len(pair.row.paddle) == 1
            and pair.torch is not None
            and expected_kinds(pair.torch) == ("tensor",)
            and kind_of(self.binding.arguments[name], self._hint) == "tensor"
        )

    def _refuse_unless_handled(self, pair: Pair) -> None:
        if pair.action != "drop" and (pair.row.paddle or not pair.convert):
            raise Refused("unsupported" if pair.action == "unsupported" else "rewrite", pair.name)

    def _filled_in(self, code: str, name: str, values: Values | None = None) -> ast.expr:
        try:
            value = fill_in(code, values or self._values, self._hint)
        except Raises:
            value = UNSAID
        if any(map(self._is_unsound, ast.walk(value))):
            raise Refused("unpacked" if self.binding.is_open else "value", name)
        return value

    def _is_unsound(self, node: ast.AST) -> bool:
        """Whether filled-in code at this node uses a value that is unknown, or None by default."""
        if isinstance(node, ast.Subscript) and value_of(node.slice) is None:
            # `x[None]` adds an axis, but `ranks[group_src]` needs the argument that was left out.
            left_out = self._values.keys() - self.binding.arguments.keys()
            if any(self._values[name] is node.slice for name in left_out):
                return True
        return node is UNSAID or operates_on_none(node)


def _is_default(value: ast.expr, parameter: Parameter | None) -> bool:
    if parameter is None or (known := value_of(value)) is UNKNOWN:
        return False
    default = value_of(default_of(parameter))
    return bool(known == default) and isinstance(known, bool) == isinstance(default, bool)
