"""Putting a caveat's condition into words, so that readers can see whether it applies to them."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mapdoc.calls.syntax import names_read, parse_expression
from mapdoc.records.model import Caveat
from mapdoc.views.phrases import Phrases

USUAL_MODES = ("training", "dynamic")
_HAN_MEETS_LATIN = re.compile(r"(?<=[一-鿿])(?=[A-Za-z0-9])|(?<=[A-Za-z0-9])(?=[一-鿿])")


class Condition(NamedTuple):
    """A caveat's condition, split into words and code."""

    words: str
    """The part of the condition that can be put into words, with names in backticks."""
    code: str
    """The rest, as Python over the parameters. A page shows it only on request."""


def condition_of(caveat: Caveat, phrases: Phrases) -> Condition:
    clauses, rest = [], []
    if caveat.namesake:
        clauses.append(phrases("condition.namesake", value=f"`{caveat.namesake}`"))
    if caveat.inputs:
        clauses.append(phrases("condition.inputs", value=input_kinds(caveat.inputs, phrases)))
    for term in _terms(parse_expression(caveat.if_ or "")):
        if words := _call_term_in_words(term, phrases) or _value_in_words(term, phrases):
            clauses.append(words)
        else:
            rest.append(term)
    clauses += (_where_in_words(key, value, phrases) for key, value in caveat.when.items())
    code = ast.unparse(ast.BoolOp(ast.And(), rest)) if rest else ""
    return Condition(spaced(phrases("mark.and").join(clauses)), code)


def unstated_limits(caveat: Caveat, sentence: str, phrases: Phrases) -> str:
    """Words for the caveat's conditions that `sentence` may omit: a device, a mode or a value."""
    limits = [
        _value_in_words(term, phrases)
        for term in _terms(parse_expression(caveat.if_ or ""))
        if _is_unstated_value(term, sentence)
    ]
    when = (item for item in caveat.when.items() if item[1] not in ("cpu", *USUAL_MODES, "absent"))
    limits += (_where_in_words(key, value, phrases) for key, value in when)
    return phrases("mark.and").join(filter(None, limits))


def _is_unstated_value(term: ast.expr, sentence: str) -> bool:
    match term:
        case ast.Compare(ast.Name(name), [ast.Eq()], [ast.Constant(value)]):
            return name not in sentence and str(value).lower() not in sentence.lower()
    return False


def _where_in_words(key: str, value: str, phrases: Phrases) -> str:
    return phrases.get(f"where.{key}-{value}") or f"{key}: {value}"


def _terms(tree: ast.expr | None) -> list[ast.expr]:
    """The operands of an `and`, or else the expression itself."""
    if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And):
        return tree.values
    return [tree] if tree else []


def input_kinds(kinds: Sequence[str], phrases: Phrases) -> str:
    """Kinds of input in words, joined by "or"."""
    text = phrases("mark.or").join(phrases.get(f"inputs.{kind}") or kind for kind in kinds)
    return spaced(text)


def spaced(text: str) -> str:
    """The text with a space wherever Chinese meets a Latin letter or a digit."""
    return _HAN_MEETS_LATIN.sub(" ", text)


def call_clauses(code: str, phrases: Phrases) -> Iterator[str]:
    """Yield a caveat's `if` expression as clauses of a sentence.

    Terms that use mapdoc's own variables, `passed` and `called`, are put into words where possible.
    The rest is quoted as code.
    """
    tree = parse_expression(code)
    if tree is None or names_read(code).isdisjoint(("passed", "called")):
        yield phrases("condition.if", value=f"`{code}`")
        return
    for term in _terms(tree):
        yield _call_term_in_words(term, phrases) or phrases(
            "condition.if", value=f"`{ast.unparse(term)}`"
        )


def _call_term_in_words(term: ast.expr, phrases: Phrases) -> str | None:
    """Words for a term such as `'dim' in passed` or `not called`. None for any other term."""
    match term:
        case ast.UnaryOp(ast.Not(), ast.Name("called")):
            return phrases("condition.not-called")
        case ast.Compare(
            ast.Constant(str(name)), [ast.In() | ast.NotIn() as op], [ast.Name("passed")]
        ):
            way = "by-keyword" if name.endswith("=") else "spread" if "*" in name else "passed"
            key = way if isinstance(op, ast.In) else f"not-{way}"
            return phrases(f"condition.{key}", value=f"`{name.strip('*=')}`")
    return None


def _value_in_words(term: ast.expr, phrases: Phrases) -> str | None:
    """Words for a term such as `mode == 'max'`. None for any other term."""
    match term:
        case ast.Compare(ast.Name(name), [ast.Eq() | ast.Is()], [ast.Constant(value)]):
            return phrases("condition.equals", name=f"`{name}`", value=f"`{value!r}`")
    return None
