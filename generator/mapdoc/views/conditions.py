"""When a caveat applies, in words that let a reader see whether that is their case."""

import ast
import re
from collections.abc import Iterator, Sequence

from mapdoc.calls.syntax import names_read, parse_expression
from mapdoc.records.model import Caveat
from mapdoc.views.phrases import Phrases

_HAN_MEETS_LATIN = re.compile(r"(?<=[一-鿿])(?=[A-Za-z0-9])|(?<=[A-Za-z0-9])(?=[一-鿿])")


def condition_of(caveat: Caveat, phrases: Phrases) -> str:
    """Code is in backticks. Empty where the record names no condition."""
    clauses = []
    if caveat.namesake:
        clauses.append(phrases("condition.namesake", value=f"`{caveat.namesake}`"))
    if caveat.inputs:
        clauses.append(phrases("condition.inputs", value=input_kinds(caveat.inputs, phrases)))
    if caveat.if_:
        clauses += call_clauses(" ".join(caveat.if_.split()), phrases)
    for key, value in caveat.when.items():
        clauses.append(phrases.get(f"where.{key}-{value}") or f"{key}: {value}")
    return phrases("mark.and").join(clauses)


def input_kinds(kinds: Sequence[str], phrases: Phrases) -> str:
    text = phrases("mark.or").join(phrases.get(f"inputs.{kind}") or kind for kind in kinds)
    return spaced(text)


def spaced(text: str) -> str:
    """With a space wherever Chinese meets a Latin letter or a digit."""
    return _HAN_MEETS_LATIN.sub(" ", text)


def call_clauses(code: str, phrases: Phrases) -> Iterator[str]:
    """`passed` and `called` mean nothing in a reader's code, so terms about them become words."""
    tree = parse_expression(code)
    if tree is None or names_read(code).isdisjoint(("passed", "called")):
        yield phrases("condition.if", value=f"`{code}`")
        return
    terms = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
    for term in terms:
        yield _in_words(term, phrases) or phrases("condition.if", value=f"`{ast.unparse(term)}`")


def _in_words(term: ast.expr, phrases: Phrases) -> str | None:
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
