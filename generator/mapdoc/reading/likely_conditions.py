"""Estimating whether a call meets a caveat's condition, where its text alone does not say."""

import ast
from collections.abc import Callable
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from mapdoc.calls.binding import Binding, default_of, expected_kinds
from mapdoc.calls.literals import value_of
from mapdoc.calls.matching import Matcher
from mapdoc.calls.syntax import PASSED, UNSAID, dotted_name, names_read, parse_expression

_MOST_COMBINATIONS = 16
_EQUALITIES = (ast.Eq, ast.Is, ast.In)
_INEQUALITIES = (ast.NotEq, ast.IsNot, ast.NotIn)


class Test(NamedTuple):
    """A part of a condition with no `and`, `or` or `not` around it."""

    code: str
    wanted: bool
    """The outcome that helps to meet the condition: False under an odd number of `not`."""
    usual: bool | None
    """Whether the test usually comes out as `wanted`, when nothing is known of the arguments."""
    gradient_of: str
    """The parameter, if the test is `x.requires_grad`."""


class Junction(NamedTuple):
    decisive: bool
    """True if the parts are joined by `or`, False if by `and`: the value that short-circuits."""
    parts: tuple["Test | Junction", ...]


class LikelyCondition:
    """Evaluates a condition for one binding of a call's arguments.

    Each variable is tried with the values that the file gives it, and `**kwargs` counts as empty.
    """

    def __init__(
        self,
        matcher: Matcher,
        binding: Binding,
        origins: Callable[[ast.expr], list[ast.expr]],
        needs_gradient: Callable[[ast.expr], bool | None],
    ) -> None:
        self._matcher, self._origins, self._needs_gradient = matcher, origins, needs_gradient
        self._binding, self._is_open = binding._replace(unplaced=(), unnamed=()), binding.is_open
        self.is_asked_for = False
        """Whether an option that the call sets on purpose has made part of a condition true."""

    def truth(self, condition: str, *, by_form: bool) -> bool | None:
        """Whether the call probably meets the condition. None if that cannot be told.

        With `by_form`, a test that cannot be decided is guessed from its syntax: `n == 3`, for
        example, is usually false.
        """
        return self._truth(_parts(condition), by_form)

    def _truth(self, part: Test | Junction, by_form: bool) -> bool | None:
        if isinstance(part, Test):
            return self._test(part, by_form)
        truths = set()
        for each in part.parts:
            if (truth := self._truth(each, by_form)) is part.decisive:
                return truth
            truths.add(truth)
        return None if None in truths else not part.decisive

    def _test(self, test: Test, by_form: bool) -> bool | None:
        arguments = self._binding.arguments
        subject = (
            "self" if test.gradient_of == "input" and "self" in arguments else test.gradient_of
        )
        if subject in arguments:
            needs = self._needs_gradient(arguments[subject])
            return None if needs is None else needs == test.wanted
        if self._is_open and PASSED in names_read(test.code):
            return None
        read = [name for name in arguments if name in names_read(test.code)]
        choices = product(*(self._values(name) for name in read))
        truths = set()
        for values in islice(choices, _MOST_COMBINATIONS):
            chosen = dict(zip(read, values, strict=True))
            binding = self._binding._replace(arguments=arguments | chosen)
            truth = self._matcher.truth(test.code, binding)
            if truth is test.wanted:
                self.is_asked_for |= any(self._is_set(test, *each) for each in chosen.items())
                return True
            truths.add(truth)
        return (test.usual if by_form else None) if None in truths else False

    def _values(self, name: str) -> list[ast.expr]:
        """The values that the file may pass for parameter `name`.

        An assigned `None` counts as an unknown value, since it is mostly a placeholder.
        """
        argument = self._binding.arguments[name]
        origins = self._origins(argument)
        given = [each for each in origins if each is argument or value_of(each) is not None]
        return given if len(given) == len(origins) else [*given, argument]

    def _is_set(self, test: Test, name: str, value: ast.expr) -> bool:
        """Whether `value` is a deliberate choice: not the default, or a tensor for a number."""
        if (parameter := self._binding.parameters.get(name)) is None:
            return False
        if parameter.default is None:
            is_tensor = test.wanted and test.code == f"torch.is_tensor({name})"
            return (
                is_tensor and name in self._binding.spellings[1:] and not expected_kinds(parameter)
            )
        return bool(value_of(value) != value_of(default_of(parameter)))


@cache
def _parts(condition: str) -> Test | Junction:
    return _split(parse_expression(condition) or UNSAID, wanted=True)


def _split(node: ast.expr, wanted: bool) -> Test | Junction:
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            return _split(operand, not wanted)
        case ast.BoolOp(operator, operands):
            parts = tuple(_split(operand, wanted) for operand in operands)
            return Junction(isinstance(operator, ast.Or) == wanted, parts)
    owner, _, member = dotted_name(node).rpartition(".")
    gradient_of = owner if member == "requires_grad" else ""
    return Test(ast.unparse(node), wanted, _usual_outcome(node, wanted), gradient_of)


def _usual_outcome(node: ast.expr, wanted: bool) -> bool | None:
    """Whether a test of this form usually comes out as `wanted`.

    A flag or a mode in a variable takes each of its values in some program, but a number rarely
    equals a given one.
    """
    match node:
        case ast.Name():
            return True
        case ast.Compare(ast.Name(), _, [choices]) if _are_modes(choices):
            return True
        case ast.Compare(left, [operator], _):
            if not isinstance(operator, _EQUALITIES + _INEQUALITIES):
                return False if wanted else None
            if isinstance(operator, _EQUALITIES) == wanted:
                return False
            return True if isinstance(left, ast.Name) else None
        case ast.Call(ast.Name("isinstance")) if wanted:
            return False
        case ast.Call(ast.Name("any"), [ast.GeneratorExp(ast.Compare(_, [ast.Eq()]))]) if wanted:
            return False
    return None


def _are_modes(node: ast.expr) -> bool:
    return all(isinstance(getattr(each, "value", 0), str) for each in getattr(node, "elts", [node]))
