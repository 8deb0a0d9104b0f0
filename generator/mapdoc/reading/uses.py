"""The uses of torch in code that has been read, each with its Paddle code and its caveats."""

import ast
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from mapdoc.calls.facts import Applies, Circumstances, Facts
from mapdoc.calls.matching import Matcher
from mapdoc.calls.operators import Code, method_call
from mapdoc.calls.syntax import dotted_name, names_in
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.resolved import MeasuredCaveat, Resolved
from mapdoc.catalogue.traits import traits_of
from mapdoc.conversion.call import ForRelease, convert_by_rows, matcher_for
from mapdoc.conversion.nested import ConvertedCode, Use, convert_code
from mapdoc.conversion.refusal import Why
from mapdoc.observed.differences import is_missing_kernel
from mapdoc.reading.changes import changes_only_prefix, without_value
from mapdoc.reading.edits import Edits
from mapdoc.reading.expressions import Expressions
from mapdoc.reading.facts import goes_through_view, is_given_tensors, is_unusual_operator
from mapdoc.reading.later_uses import Answers, later_uses
from mapdoc.reading.names import Found
from mapdoc.reading.numpy_values import (
    may_come_from_numpy,
    needs_numpy_scalar,
    tests_type,
    with_scalars_written_out,
)
from mapdoc.reading.older_spellings import opposite_flag, reviewed_for_release, with_value_negated
from mapdoc.reading.signs import FileSigns, OpenUse, UseSigns, needs_seed
from mapdoc.reading.values import OTHER, TENSOR_CLASS
from mapdoc.records.model import Caveat, Fix
from mapdoc.records.naming import is_method
from mapdoc.records.shims import Shim, shims_needed

_OPERATORS = (ast.BinOp, ast.Compare, ast.Subscript, ast.AugAssign, ast.Assign)
_MASK = Facts("tensor", "boolean", "bool")

Range = tuple[int, int, int, int]
"""A span of text: line, column, end line, end column. All count from 1; the end is exclusive."""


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


class Edit(NamedTuple):
    """The Paddle code that replaces a use, if there is any, and the shims that it needs."""

    paddle: str | None = None
    shims: tuple[Shim, ...] = ()
    spelt: ForRelease | None = None


class MetCaveat(NamedTuple):
    at: int
    """The caveat's index in the API's `KnownName.caveats`."""
    applies: Applies
    mended: bool
    """Whether the use's Paddle code already avoids the caveat."""
    fixed: Edit
    """The use's Paddle code with this caveat's fix applied."""
    is_quiet: bool
    """True if the caveat may apply, but nothing in the file suggests that it does."""


class JudgedUse(NamedTuple):
    place: Place
    api: str
    certain: bool
    is_call: bool
    changes_only_prefix: bool
    paddle: str | None
    shims: tuple[Shim, ...]
    why: Why | None
    repeated: tuple[str, ...]
    dropped: tuple[str, ...]
    caveats: tuple[MetCaveat, ...]
    """The caveats that the use meets or may meet."""
    lacking_dtype: tuple[str, Applies] | None
    """An operand's dtype that torch takes on a CPU and Paddle does not."""
    range: Range
    """Where the source text that `paddle` replaces starts and ends."""
    spelt: ForRelease | None = None
    unconverted: tuple[str, ...] = ()
    """The APIs whose uses stay in `paddle` as they were written, as their edits were withheld."""


class UseReader:
    """Converts and judges the uses in a file, cell or snippet that `expressions` has read."""

    def __init__(
        self,
        expressions: Expressions,
        lines: Sequence[str],
        path: str,
        cell: int | None = None,
        *,
        fixes_quiet: bool = True,
        signs: FileSigns | None = None,
    ) -> None:
        """`fixes_quiet=False` saves time: caveats that nothing in the file hints at get no fix.

        Pass the same `signs` for all the cells of a notebook.
        """
        self._fixes_quiet = fixes_quiet
        self._expressions, self._lines, self._path, self._cell = expressions, lines, path, cell
        self._signs = signs or FileSigns(expressions)
        self._hint = self._signs.certain
        self._edits = Edits(lines, expressions)
        self._names: dict[tuple[object, ...], JudgedUse] = {}
        self._circumstances: dict[ast.AST, Circumstances] = {}
        self._operators: dict[ast.AST, Found] = {}
        self._by_receiver: dict[tuple[ast.AST, str], Found] = {}
        self._unusual: set[ast.AST] = set()
        self._sites = [
            site
            for site in expressions.sites
            if not isinstance(site, _OPERATORS) or self.admit_operator(site, if_unusual=True)
        ]

    def uses(self) -> Iterator[JudgedUse]:
        done: set[ast.AST] = set()
        for site in reversed(self._sites):
            if site in done:
                continue
            found = self._expressions.found.get(site)
            if found and not is_method(found.known.api):
                yield self._only_named(site, found)
                continue
            code = self.converted(self._expressions.assignments.get(site, site))
            for use, judged in zip(code.uses, self.judged(code), strict=True):
                if use.node not in done and not self._is_plain_operator(use, judged):
                    yield judged
                done.add(use.node)

    def _is_plain_operator(self, use: Use, judged: JudgedUse) -> bool:
        """Whether an operator is not worth reporting.

        That is so if it needs no change, and its only caveats concern NumPy scalars that the file
        shows no sign of.
        """
        found = self._operators.get(use.node)
        if found is None or judged.lacking_dtype or not judged.changes_only_prefix:
            return False
        caveats = found.known.caveats
        return all(m.is_quiet and needs_numpy_scalar(caveats[m.at].caveat) for m in judged.caveats)

    def admit_operator(self, node: Code, *, if_unusual: bool) -> bool:
        """Treat an operator as a use of its `Tensor` method. Return whether it was registered.

        With `if_unusual`, only an operator with unusual operands is registered.
        """
        expressions, call = self._expressions, method_call(node, self._hint)
        if call is None or not isinstance(call.func, ast.Attribute):
            return False
        receiver = expressions.values.get(call.func.value)
        if receiver and not receiver.is_tensor:
            return False
        if is_unusual_operator(expressions, self._signs.likely, node, call):
            self._unusual.add(node)
        elif if_unusual or receiver is None:
            return False
        known = expressions.reference.name(f"{TENSOR_CLASS}.{call.func.attr}")
        if known.resolved:
            is_certain = receiver is not None and receiver.certain
            if isinstance(node, ast.AugAssign):
                is_certain = is_certain or is_given_tensors(expressions, node.target)
            found = Found(known, is_certain, expressions.scope, None, receiver)
            self._operators[node] = self._by_receiver[call.func.value, call.func.attr] = found
        return known.resolved is not None

    def converted(self, node: ast.AST) -> ConvertedCode:
        names, flags = self._expressions, []

        def review(use: Use) -> Use:
            resolved = names.assignments.get(use.node) is node and self._for_release(use)
            if resolved and (flag := opposite_flag(resolved, use.conversion)):
                flags.append(use.node)
                return self._in_its_place(use._replace(conversion=flag))
            return self._review(self._with_numpy_scalars(use))

        code = convert_code(node, self._find, self._hint, review, names.on_class, self._around)
        target = next((use for use in code.uses if use.node in flags and not use.why), None)
        if target is None:
            return code
        names.found[node] = self._found(target.node)
        return with_value_negated(code, names.assignments[target.node], target)

    def judged(self, code: ConvertedCode) -> Iterator[JudgedUse]:
        """A `JudgedUse` for each use in `code`."""
        shims = code.shims
        for use in code.uses:
            node, found, edit = use.node, self._found(use.node), self._edit(use, code, shims)
            caveats = tuple(self._caveats_met(use, code, edit))
            yield JudgedUse(
                self._place(node.func if isinstance(node, ast.Call) else node),
                found.known.api,
                found.certain,
                isinstance(node, ast.Call),
                changes_only_prefix(use, found.known.api),
                edit.paddle,
                edit.shims,
                None if edit.paddle else use.why or Why("too-large"),
                use.conversion.repeated,
                use.conversion.dropped,
                caveats,
                self._lacking_dtype(use, code, caveats),
                self._range(node),
                edit.spelt,
                _withheld_inside(use, code) if edit.paddle else (),
            )

    def _only_named(self, node: Code, found: Found) -> JudgedUse:
        """Judge a name that is not called, such as `torch.Tensor`. Like uses share one result."""
        shadowing = map(found.scope.holder_of, found.known.recipe_names)
        role = self._edits.role(node, found)
        key = (found.known.api, found.certain, found.as_type, role, *shadowing)
        if key not in self._names:
            *_, judged = self.judged(self.converted(node))
            if _hears_caveats(found):
                return judged  # Which it meets depends on the code around it.
            edits = (judged.paddle, *(met.fixed.paddle for met in judged.caveats))
            if judged.shims or not all(re.fullmatch(r"[\w.]*", edit or "") for edit in edits):
                return judged  # Its brackets, quotes and names depend on its place.
            self._names[key] = judged
        return self._names[key]._replace(place=self._place(node), range=self._range(node))

    def _find(self, node: ast.expr) -> Mapping | str | None:
        found = self._expressions.found.get(node)
        if found is None and self._by_receiver and isinstance(node, ast.Attribute):
            found = self._by_receiver.get((node.value, node.attr))
        return found and (found.known.resolved.real if found.known.resolved else found.known.api)

    def _found(self, node: ast.AST) -> Found:
        named = node.func if isinstance(node, ast.Call) else node
        return self._operators.get(node) or self._expressions.found[named]

    def _around(self, node: Code, mapping: Mapping) -> Circumstances:
        if node not in self._circumstances:
            self._circumstances[node] = self._circumstances_of(node, mapping)
        return self._circumstances[node]

    def _circumstances_of(self, node: Code, mapping: Mapping) -> Circumstances:
        """What the surrounding code shows about a use, assuming that the use is torch's."""
        names, found = self._expressions, self._found(node)
        inputs = later_uses(names, node, found.known)
        if view := goes_through_view(names, node):
            inputs["view"] = view
        if node in self._unusual:
            inputs["numpy-scalar"] = "maybe"  # The condition asks for the operand's type.
        is_made = isinstance(node, ast.Call) or node in self._operators or found.known.is_attribute
        outer, forward = names.enclosing.get(node), None
        if isinstance(outer, ast.Call) and outer.func is node and not outer.keywords:
            forward = tuple(self._hint(argument) or Facts() for argument in outer.args)
        return Circumstances(
            traits_of(mapping.api),
            inputs,
            # An operator is reported for what its operands suggest, and for nothing else.
            other_inputs="no" if node in self._unusual else "maybe",
            forward=forward,
            is_called="no" if found.as_type else "yes" if is_made else "maybe",
            is_compiled=node in self._signs.compiled,
        )

    def _with_numpy_scalars(self, use: Use) -> Use:
        """Recheck the caveats that depend on an argument being a NumPy scalar, and add their fixes.

        The first conversion treated such arguments as plain numbers.
        """
        names, mapping, met = self._expressions, use.mapping, use.conversion.met
        if not (mapping and names.numpy_names and met):
            return use
        types = {names.values.get(part, OTHER).numpy_type for part in self._arguments(use)}
        if not any(types):
            return use
        bindings = convert_by_rows(mapping, use.node, self._hint).bindings
        plain = use.conversion._replace(
            bindings=tuple(with_scalars_written_out(names, each) for each in bindings)
        )
        around = self._around(use.node, mapping)
        inputs: Answers = {**around.inputs, "numpy-scalar": "yes"}
        if "float64" in types:
            inputs["double"] = "yes"
        matcher = matcher_for(mapping, plain, self._hint, around._replace(inputs=inputs))
        answers = [
            (caveat, matcher.applies(caveat) if tests_type(caveat) else old)
            for caveat, old in zip(mapping.caveats, met, strict=True)
        ]
        fixes = [caveat.fix for caveat, answer in answers if caveat.fix and answer == "yes"]
        conversion = use.conversion._replace(met=tuple(answer for _, answer in answers))
        return use._replace(conversion=conversion.with_fixes(fixes))

    def _arguments(self, use: Use) -> list[ast.expr]:
        """The use's arguments as written, with each list or tuple replaced by its items."""
        call = method_call(use.node, self._hint) or use.node
        if not isinstance(call, ast.Call):
            return []
        given = (*call.args, *(keyword.value for keyword in call.keywords))
        return [item for value in given for item in getattr(value, "elts", [value])]

    def _is_quiet(self, use: Use, signs: UseSigns, measured: MeasuredCaveat) -> bool:
        caveat = measured.caveat
        if needs_seed(caveat):
            return True  # The call that sets a seed warns for itself.
        if not needs_numpy_scalar(caveat):
            return not signs.suggest(measured)
        return not any(may_come_from_numpy(self._expressions, a) for a in self._arguments(use))

    def _for_release(self, use: Use) -> Resolved | None:
        """The use's record, if `--paddle` asks for another release than the one it describes."""
        resolved = self._found(use.node).known.resolved
        return resolved if resolved and resolved.release else None

    def _review(self, use: Use) -> Use:
        if resolved := self._for_release(use):
            return reviewed_for_release(self._expressions, resolved, use, self._in_its_place)
        return self._in_its_place(use)

    def _in_its_place(self, use: Use) -> Use:
        if use.node in self._expressions.discarded:
            use = use._replace(conversion=without_value(use.conversion))
        return self._edits.reviewed(use, self._found(use.node))

    def _edit(self, use: Use, code: ConvertedCode, around: Sequence[Shim]) -> Edit:
        """The text that replaces the use, with those shims from `around` that the text needs."""
        text = None if use.why else self._edits.text(use)
        spelt = _spelt_with_inner_uses(use, code)
        if not (text and use.conversion.paddle and around):
            return Edit(text, (), spelt)
        return Edit(text, shims_needed(around, names_in(use.conversion.paddle)), spelt)

    def _caveats_met(self, use: Use, code: ConvertedCode, edit: Edit) -> Iterator[MetCaveat]:
        found = self._found(use.node)
        if use.mapping is None or not _hears_caveats(found):
            return
        answers = dict(zip(map(id, use.mapping.caveats), use.conversion.met, strict=True))
        offers: dict[str, Edit] = {}  # Caveats often share a fix.
        around = self._around(use.node, use.mapping)
        signs = UseSigns(
            self._signs, OpenUse(use.node, use.mapping, use.conversion, around, code.originals)
        )
        for at, measured in enumerate(found.known.caveats):
            caveat = measured.caveat
            # An alias's own caveat, or one from the packaged record, has no part in the conversion.
            own = answers.get(id(caveat))
            applies = own or self._matcher(use, use.mapping, code).applies(caveat)
            if applies == "no" or (applies == "maybe" and self._rules_out(use, code, caveat)):
                continue
            mended = edit.paddle is not None and use.conversion.mends(caveat)
            fixed = edit if mended else Edit()
            # Where only the receiver's type is in doubt, the text has shown the rest.
            is_quiet = applies == "maybe" and self._is_quiet(use, signs, measured)
            is_wanted = not mended and (self._fixes_quiet or not is_quiet)
            if own and caveat.fix and edit.paddle and is_wanted:
                if (key := repr(caveat.fix)) not in offers:
                    offers[key] = self._with_fix(use, code, caveat.fix, edit.shims)
                fixed = offers[key]
            yield MetCaveat(at, applies if found.certain else "maybe", mended, fixed, is_quiet)

    def _rules_out(self, use: Use, code: ConvertedCode, caveat: Caveat) -> bool:
        """Whether a use like `mask & (y > 0)` avoids the caveat for both tensor and scalar `y`."""
        node, mapping, bindings = use.node, use.mapping, use.conversion.bindings
        if not (isinstance(node, ast.BinOp) and isinstance(node.right, ast.Compare)):
            return False
        if mapping is None or not bindings or "other" not in bindings[0].arguments:
            return False

        def hint(other: Facts, operand: ast.expr) -> Facts | None:
            if operand is bindings[0].arguments["other"]:
                return other
            # The operator is torch's only if its first operand is a tensor.
            return _MASK if isinstance(operand, ast.Compare) else code.hint(operand)

        around = self._around(node, mapping)
        hints = (partial(hint, other) for other in (_MASK, Facts("bool")))
        matchers = (matcher_for(mapping, use.conversion, each, around) for each in hints)
        return all(matcher.applies(caveat) == "no" for matcher in matchers)

    def _with_fix(self, use: Use, code: ConvertedCode, fix: Fix, shims: Sequence[Shim]) -> Edit:
        """The use's edit with `fix` applied too.

        It is empty if the fix conflicts with those already applied, or is unsafe here.
        """
        use = self._review(use._replace(conversion=use.conversion.with_fixes([fix])))
        if use.mapping is None or fix not in use.conversion.fixes:
            return Edit()
        return self._edit(use, code, [*dict.fromkeys([*shims, *use.mapping.shims])])

    def _lacking_dtype(
        self, use: Use, code: ConvertedCode, caveats: Sequence[MetCaveat]
    ) -> tuple[str, Applies] | None:
        found = self._found(use.node)
        runs = (
            found.known.caveats[one.at].run
            for one in caveats
            if one.mended and one.applies == "yes"
        )
        if any(run and is_missing_kernel(run.paddle_result) for run in runs):
            return None  # The table is of the plain call, and this one has the fix for that kernel.
        table = found.known.resolved.evidence.dtypes if found.known.resolved else ()
        lacking = [support.dtype for support in table if support.torch and not support.paddle]
        if "bool" in lacking and any("boolean" in one.inputs for one, _ in found.known.caveats):
            lacking.remove("bool")  # The caveat says which calls fail, and its fix avoids that.
        if not (lacking and use.mapping):
            return None
        met = self._matcher(use, use.mapping, code).computes_in(lacking)
        return met if found.certain or met is None else (met[0], "maybe")

    def _matcher(self, use: Use, mapping: Mapping, code: ConvertedCode) -> Matcher:
        return matcher_for(mapping, use.conversion, code.hint, self._around(use.node, mapping))

    def _place(self, node: Code) -> Place:
        """Where to report a use. For a member, that is its name, as its receiver may span lines."""
        line, offset = node.lineno, node.col_offset
        if isinstance(node, ast.Attribute) and not dotted_name(node):
            line, offset = node.end_lineno or line, (node.end_col_offset or 0) - len(node.attr)
        column = self._column(line, offset)
        return Place(self._path, self._cell, line, column, self._lines[line - 1])

    def _range(self, node: Code) -> Range:
        line, end_line = node.lineno, node.end_lineno or node.lineno
        end_column = self._column(end_line, node.end_col_offset or 0)
        return line, self._column(line, node.col_offset), end_line, end_column

    def _column(self, line: int, offset: int) -> int:
        text = self._lines[line - 1]
        return 1 + (offset if text.isascii() else bisect_left(_byte_offsets(text), offset))


def _spelt_with_inner_uses(use: Use, code: ConvertedCode) -> ForRelease | None:
    """The use's status on the chosen Paddle release, marked untried if any use inside it is.

    A use inside it that stays as it was written was not tried either.
    """
    spelt = use.conversion.spelt
    if not (spelt and spelt.is_tried):
        return spelt
    spellings = ((one.node, one.conversion.spelt) for one in code.uses)
    untried = {node for node, inner in spellings if inner and not inner.is_tried}
    holds_untried = untried and not untried.isdisjoint(ast.walk(use.node))
    return spelt._replace(is_tried=not (holds_untried or _withheld_inside(use, code)))


def _withheld_inside(use: Use, code: ConvertedCode) -> tuple[str, ...]:
    withheld = {one.node: one.api for one in code.uses if one.withheld and one is not use}
    inside = (withheld[node] for node in ast.walk(use.node) if node in withheld)
    return tuple(dict.fromkeys(inside)) if withheld else ()


def _hears_caveats(found: Found) -> bool:
    """Whether any caveat can apply to the use. None does to a name in an annotation."""
    return bool(found.known.caveats) and found.as_type != "annotation"


@lru_cache(maxsize=1)
def _byte_offsets(line: str) -> list[int]:
    """The byte offset of each character, since `ast` counts columns in bytes."""
    return [0, *accumulate(len(character.encode(errors="replace")) for character in line)]
