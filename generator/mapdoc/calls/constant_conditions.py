"""Detecting a condition that is always true or always false."""

import ast
import math
from contextlib import suppress
from itertools import pairwise, product

from mapdoc.calls.facts import no_hint
from mapdoc.calls.folding import Raises, fill_in
from mapdoc.calls.literals import UNKNOWN, literal, truth_of, value_of
from mapdoc.calls.syntax import names_read, parse_expression

_MOST_TRIALS = 2000


def constant_truth(condition: str) -> bool | None:
    """The truth that the condition has for every call. None if it varies, or may vary."""
    if (tree := parse_expression(condition)) is None:
        return None
    names, values = sorted(names_read(condition)), _telling_values(tree)
    if not _only_compares(tree) or len(values) ** len(names) > _MOST_TRIALS:
        names = []
    truths = set()
    for trial in product(values, repeat=len(names)):
        with suppress(Raises):
            filled = fill_in(condition, dict(zip(names, trial, strict=True)), no_hint)
            truths.add(truth_of(filled))
        if len(truths) > 1:
            return None
    return next(iter(truths), None)


def _only_compares(node: ast.expr) -> bool:
    """Whether the condition only compares names with literals, so a few values can test it."""
    match node:
        case ast.BoolOp(_, operands):
            return all(map(_only_compares, operands))
        case ast.UnaryOp(ast.Not(), operand):
            return _only_compares(operand)
        case ast.Compare(left, operators, rest):
            return all(map(_is_plain_test, [left, *rest], operators, rest))
    return isinstance(node, ast.Name | ast.Constant)


def _is_plain_test(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> bool:
    if isinstance(right, ast.Name) and not isinstance(operator, ast.In | ast.NotIn):
        left, right = right, left
    return isinstance(left, ast.Name) and value_of(right) is not UNKNOWN


def _telling_values(tree: ast.expr) -> list[ast.expr]:
    """Values to test a condition with: each of its literals, and a value on each side of each."""
    known = [value_of(node) for node in ast.walk(tree) if isinstance(node, ast.expr)]
    numbers = sorted({0, *(value for value in known if isinstance(value, int | float))})
    between = [(low + high) / 2 for low, high in pairwise([-math.inf, *numbers, math.inf])]
    longer = [f"{value}?" for value in known if isinstance(value, str)]
    values = [None, True, False, "", *numbers, *between, *longer, *known]
    return [literal(value) for value in values if value is not UNKNOWN]
