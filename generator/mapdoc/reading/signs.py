"""Deciding whether to warn of a caveat that a call may meet, from hints in the rest of its file."""

import ast
from collections.abc import Iterable
from fnmatch import filter as matching
from functools import cached_property, partial
from typing import NamedTuple

from mapdoc.calls.binding import Binding
from mapdoc.calls.facts import Circumstances, Facts, Hint
from mapdoc.calls.inputs import kinds_of_operands
from mapdoc.calls.literals import RememberedKinds
from mapdoc.calls.matching import Matcher
from mapdoc.calls.operators import Code
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.resolved import MeasuredCaveat
from mapdoc.conversion.call import Conversion, matcher_for
from mapdoc.reading.facts import facts_of
from mapdoc.reading.later_uses import calls_of
from mapdoc.reading.likely import Likely
from mapdoc.reading.likely_conditions import LikelyCondition
from mapdoc.reading.names import Names
from mapdoc.reading.results import table
from mapdoc.reading.sharing import changes_to
from mapdoc.reading.values import OTHER
from mapdoc.records.model import Caveat, InputKind

_NO_FLOATS = ("integer", "boolean")


class FileSigns:
    """What a whole file or notebook hints at: the names that it mentions, and likely values."""

    def __init__(self, names: Names) -> None:
        self.names, self.likely = names, Likely(names)
        self.certain: Hint = RememberedKinds(partial(facts_of, names, self.likely))
        self.compiled = {node for tree in names.compiled for node in ast.walk(tree)}
        self._has: dict[str, bool] = {}

    def facts(self, node: ast.expr) -> Facts:
        return self.likely.facts(node, self.certain(node) or Facts())

    def has_any(self, patterns: Iterable[str]) -> bool:
        for pattern in patterns:
            if pattern not in self._has:
                is_plain = "*" not in pattern
                is_there = pattern in self._words if is_plain else matching(self._words, pattern)
                self._has[pattern] = bool(is_there)
            if self._has[pattern]:
                return True
        return False

    @cached_property
    def _words(self) -> set[str]:
        names = self.names
        apis = {found.known.api for found in names.found.values() if not found.as_type}
        return {*names.words, *names.variables, *names.imported, *apis}


class OpenUse(NamedTuple):
    """A use of torch whose own text does not decide whether some of its caveats apply."""

    node: Code
    mapping: Mapping
    conversion: Conversion
    around: Circumstances
    originals: dict[Code, ast.expr]
    """For each converted argument, the one that stands in the file."""


class UseSigns:
    """Judges one use's undecided caveats by what the rest of the file makes likely."""

    def __init__(self, file: FileSigns, use: OpenUse) -> None:
        self._file, self._names, self._likely, self._use = file, file.names, file.likely, use

    def suggest(self, measured: MeasuredCaveat) -> bool:
        """Whether the file suggests that the use meets the caveat.

        If the caveat is marked `usual`, or the file mentions one of its `signs`, its condition need
        only be possible. Otherwise it must be likely.
        """
        caveat = measured.caveat
        if caveat.inputs == ("gradient",) and not self._may_need_gradient:
            return False
        if caveat.usual or self._file.has_any(caveat.signs):
            return self._condition(caveat, by_form=False)[0] is not False
        if caveat.signs:
            return False
        if measured.effect == "crash":
            return True
        if any(map(self._shows, caveat.inputs)):
            return self._condition(caveat, by_form=True)[0] is not False
        is_usual = not caveat.inputs or any(map(self._is_usual, caveat.inputs))
        if not (is_usual or (caveat.if_ and {*caveat.inputs} & {*table()["unseen_inputs"]})):
            return False
        truth, is_asked_for = self._condition(caveat, by_form=True)
        if is_usual:
            return truth or (truth is None and is_asked_for)
        return bool(truth) and is_asked_for

    def _condition(self, caveat: Caveat, *, by_form: bool) -> tuple[bool | None, bool]:
        """The likely truth of the caveat's `if`, and whether an explicit option helps meet it."""
        bindings = self._use.conversion.bindings
        if not (caveat.if_ and bindings):
            return (None if caveat.if_ else True), False
        answers = []
        for binding in bindings:
            condition = LikelyCondition(self._matcher, binding, self._origins, self._needs_gradient)
            answers.append((condition.truth(caveat.if_, by_form=by_form), condition.is_asked_for))
        return max(answers, key=lambda answer: (False, None, True).index(answer[0]))

    def _is_usual(self, kind: InputKind) -> bool:
        """Whether most programs that make such a call have this kind of input."""
        if kind == "fresh-weights":
            return not self._file.has_any(table()["replace_weights"])
        if kind == "gradient":
            return self._may_need_gradient
        return kind in ("pil", "image-tensor")

    def _shows(self, kind: InputKind) -> bool:
        """Whether the file suggests that the use gets this kind of input."""
        use, named = self._use, table()["signs"].get(kind, ())
        if kind in use.around.inputs and use.around.inputs[kind] != "maybe":
            return use.around.inputs[kind] == "yes"
        if kind == "view":
            layouts = {self._names.values.get(each, OTHER).layout for each in self._given[:1]}
            return not layouts.isdisjoint({"view", "strided"})
        if kind == "changed-in-place":
            return isinstance(use.node, ast.expr) and any(changes_to(self._names, use.node))
        if kind == "called-with-options":
            return any(len(call.args) + len(call.keywords) > 1 for call in self._calls)
        if kind in table()["inputs_of_values"]:
            first = [call.args[0] for call in self._calls if call.args]
            return any(kind in self._likely.data(each) for each in first or self._given)
        if use.mapping.api in table()["dtypes"].get(kind, ()):
            outer = self._names.enclosing.get(use.node)
            return not isinstance(outer, ast.Compare | ast.Tuple | ast.List | ast.Set | ast.Dict)
        is_of_operands = kind in table()["inputs_of_operands"]
        return self._file.has_any(named) or (is_of_operands and self._operands_show(kind))

    def _operands_show(self, kind: InputKind) -> bool:
        """Whether the call's operands probably include this kind of input, such as `integer`.

        The first is also tried alone, because an option in a variable may be mistaken for an
        operand.
        """
        if self._matcher.has_input(kind) != "no":
            return True
        main = tuple(map(self._file.facts, self._given[:1]))
        return kinds_of_operands(main, self._use.around.traits).get(kind, False)

    @cached_property
    def _matcher(self) -> Matcher:
        use = self._use
        first = next((call.args for call in self._calls if call.args), ())
        forward = tuple(map(self._file.facts, first)) or None
        around = use.around._replace(forward=forward, other_inputs="no", inputs={})
        # Not a method, or the matcher would form a reference cycle with `self`.
        hint = partial(_likely_facts, self._file, use.originals)
        return matcher_for(use.mapping, use.conversion, hint, around)

    @cached_property
    def _calls(self) -> list[ast.Call]:
        """The calls of the layer that the use builds."""
        return calls_of(self._names, self._use.node) if self._is_object else []

    @property
    def _is_object(self) -> bool:
        value = self._names.values.get(self._use.node, OTHER)
        return value.sort == "api" or (value.sort == "instance" and not value.is_tensor)

    @cached_property
    def _given(self) -> list[ast.expr]:
        """The arguments as they stand in the file, the receiver first."""
        bindings: Iterable[Binding] = self._use.conversion.bindings[:1]
        passed = (value for binding in bindings for value in binding.arguments.values())
        return [self._original(item) for each in passed for item in getattr(each, "elts", [each])]

    @cached_property
    def _may_need_gradient(self) -> bool:
        if self._use.node in self._names.without_gradient:
            return False
        if self._is_object or not self._given:
            return True
        needs = set(map(self._likely.needs_gradient, self._given))
        node = self._use.node
        # What is cast to integers is nearly always an index, a label or a mask already.
        is_cast = isinstance(node, ast.expr) and self._likely.elements(node).family in _NO_FLOATS
        has_floats = self._likely.elements(self._given[0]).family == "float"
        return True in needs or (None in needs and (has_floats or not is_cast))

    def _original(self, node: ast.expr) -> ast.expr:
        return self._use.originals.get(node, node)

    def _origins(self, node: ast.expr) -> list[ast.expr]:
        original = self._original(node)
        return [node if each is original else each for each in self._likely.origins(original)]

    def _needs_gradient(self, node: ast.expr) -> bool | None:
        is_off = self._use.node in self._names.without_gradient
        return False if is_off else self._likely.needs_gradient(self._original(node))


def needs_seed(caveat: Caveat) -> bool:
    """Whether the caveat applies only to programs that set a seed."""
    return caveat.inputs == ("seeded",)


def _likely_facts(file: FileSigns, originals: dict[Code, ast.expr], node: ast.expr) -> Facts | None:
    original = originals.get(node, node)
    return file.facts(original) if original in file.names.enclosing else None
