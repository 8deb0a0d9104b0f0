"""Which caveats a call meets. This is the only place that decides it."""

import ast
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property

from mapdoc.calls.binding import Binding
from mapdoc.calls.facts import Applies, Circumstances, Hint
from mapdoc.calls.folding import Raises, fill_in, outline
from mapdoc.calls.inputs import dtypes_computed_in, input_kinds
from mapdoc.calls.literals import literal, truth_of
from mapdoc.calls.syntax import CALLED, PASSED, UNSAID, names_read
from mapdoc.records.model import Caveat, InputKind
from mapdoc.records.signature import Signature

_MOST_TRUTHS = 20_000
_TRUTHS: dict[Hashable, bool | None] = {}


class Matcher:
    """Matches caveats against one call, which has a binding for each overload that it may mean."""

    def __init__(
        self,
        signatures: Sequence[Signature],
        bindings: Sequence[Binding],
        hint: Hint,
        around: Circumstances,
    ) -> None:
        self._signatures, self._bindings = signatures, bindings
        self._hint, self._around = hint, around

    def applies(self, caveat: Caveat) -> Applies:
        if caveat.is_aside:
            return "no"
        answer: Applies = "yes"
        for part in self._parts(caveat):
            if part == "no":
                return "no"
            answer = part if part == "maybe" else answer
        return answer

    def computes_in(self, dtypes: Sequence[str]) -> tuple[str, Applies] | None:
        """The first of these dtypes that the call may compute in, and how certain that is.

        An operand of unknown dtype suggests none.
        """
        shown = [dtypes_computed_in(each, self._hint, self._around) for each in self._bindings]
        for dtype in dtypes:
            if (answer := _agreed((each.get(dtype, "no") for each in shown), "no")) != "no":
                return dtype, answer
        return None

    def meets(self, condition: str) -> Applies:
        truths = {self.truth(condition, each) for each in self._bindings}
        return "yes" if truths == {True} else "no" if truths == {False} else "maybe"

    def truth(self, condition: str, binding: Binding) -> bool | None:
        """The condition's truth, or None if unknown. It is cached, as most calls are alike."""
        if evaluate := self._around.evaluate:
            truth = truth_of(remainder := self.remainder(condition, binding))
            return evaluate(remainder) if truth is None else truth
        values = self._values(condition, binding)
        outlines = [(name, outline(value, self._hint)) for name, value in values.items()]
        if (key := (condition, *outlines)) not in _TRUTHS:
            if len(_TRUTHS) >= _MOST_TRUTHS:
                _TRUTHS.clear()
            _TRUTHS[key] = truth_of(self._folded(condition, values))
        return _TRUTHS[key]

    def remainder(self, condition: str, binding: Binding) -> ast.expr:
        """The condition with the arguments filled in, and folded as far as the facts allow."""
        return self._folded(condition, self._values(condition, binding))

    def _folded(self, condition: str, values: dict[str, ast.expr]) -> ast.expr:
        try:
            return fill_in(condition, values, self._hint, is_condition=True)
        except Raises:
            return UNSAID

    def _values(self, condition: str, binding: Binding) -> dict[str, ast.expr]:
        """The value of each name in the condition. A parameter of another overload is None."""
        given, values = binding.values(self._hint), {}
        for name in names_read(condition):
            if name in given:
                values[name] = given[name]
            elif name == CALLED:
                values[name] = literal(binding.is_call)
            elif name == PASSED:
                values[name] = UNSAID if binding.is_open else literal(binding.spellings)
            elif any(name in each.parameters for each in self._signatures):
                values[name] = literal(None)
        return values

    def _parts(self, caveat: Caveat) -> Iterator[Applies]:
        """Yield whether the call meets each requirement of the caveat, the cheapest first."""
        around = self._around
        is_about_types = CALLED in names_read(caveat.if_)
        yield "yes" if is_about_types and around.is_called == "no" else around.is_called
        yield from (self._holds_where(key, value.lower()) for key, value in caveat.when.items())
        if caveat.inputs:
            answers = {self.has_input(kind) for kind in caveat.inputs}
            yield "yes" if "yes" in answers else "maybe" if "maybe" in answers else "no"
        if caveat.if_:
            yield self.meets(caveat.if_)

    def _holds_where(self, key: str, value: str) -> Applies:
        if (key, value) == ("mode", "compiled"):
            return "yes" if self._around.is_compiled else "no"
        if key == "device" and "cpu" in value:
            return "yes"
        if self._around.evaluate is None:
            return "maybe"
        return "no" if key == "device" or value in ("pir", "static") else "yes"

    def has_input(self, kind: InputKind) -> Applies:
        otherwise = self._around.inputs.get(kind, self._around.other_inputs)
        return _agreed((kinds.get(kind, otherwise) for kinds in self._inputs), otherwise)

    @cached_property
    def _inputs(self) -> list[dict[InputKind, Applies]]:
        return [input_kinds(binding, self._hint, self._around) for binding in self._bindings]


def _agreed(answers: Iterable[Applies], otherwise: Applies) -> Applies:
    first, *others = {*answers} or {otherwise}
    return "maybe" if others else first
