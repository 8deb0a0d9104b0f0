"""Finding what a caveat's remedy changes in the Paddle code of its example."""

import ast

from mapdoc.calls.syntax import parse_module
from mapdoc.records.model import Caveat
from mapdoc.upstream.render.code import LONGEST_SPAN, with_full_names


def remedy_change(caveat: Caveat) -> tuple[str, str]:
    """Return the old and the new code, if the remedy changes one short expression.

    Otherwise the old code is "", and the new code runs from the first changed statement to the
    last.
    """
    example = caveat.example
    setup, faulty = (example.setup or "", example.paddle or "") if example else ("", "")
    code = with_full_names((caveat.remedy or "").strip(), "paddle", setup)
    if not (tree := parse_module(code)) or not tree.body:
        return "", code
    faulty_tree = parse_module(with_full_names(faulty, "paddle", setup))
    old, new = _changed(faulty_tree.body if faulty_tree else [], tree.body)
    pair = _changed_expression(old[0], new[0]) if len(old) == len(new) == 1 else None
    if pair and len(after := ast.unparse(pair[1])) <= LONGEST_SPAN:
        return ast.unparse(pair[0]), after
    return "", "\n".join(_source(code, statement) for statement in new or tree.body)


def _changed(old: list[ast.stmt], new: list[ast.stmt]) -> tuple[list[ast.stmt], list[ast.stmt]]:
    """Both lists, without the statements that they share at the start and at the end."""
    while old and new and _same(old[0], new[0]):
        old, new = old[1:], new[1:]
    while old and new and _same(old[-1], new[-1]):
        old, new = old[:-1], new[:-1]
    return old, new


def _changed_expression(old: ast.AST, new: ast.AST) -> tuple[ast.expr, ast.expr] | None:
    """The innermost call or operation that holds the whole change, before and after."""
    before, after = list(ast.iter_child_nodes(old)), list(ast.iter_child_nodes(new))
    if (
        type(old) is type(new)
        and len(before) == len(after)
        and _identifiers(old) == _identifiers(new)
    ):
        differing = [pair for pair in zip(before, after, strict=True) if not _same(*pair)]
        if len(differing) == 1 and (inner := _changed_expression(*differing[0])):
            return inner
    reads_alone = isinstance(old, ast.Call | ast.Subscript | ast.BinOp | ast.Compare)
    return (
        (old, new)
        if reads_alone and isinstance(old, ast.expr) and isinstance(new, ast.expr)
        else None
    )


def _identifiers(node: ast.AST) -> list[str]:
    """The strings that a node holds directly, such as an attribute's or a keyword's name."""
    return [value for _, value in ast.iter_fields(node) if isinstance(value, str)]


def _same(one: ast.AST, other: ast.AST) -> bool:
    return ast.dump(one) == ast.dump(other)


def _source(code: str, statement: ast.stmt) -> str:
    """A statement's text. A decorated one is unparsed, as its position omits the decorators."""
    is_decorated = getattr(statement, "decorator_list", None)
    return ast.unparse(statement) if is_decorated else ast.get_source_segment(code, statement) or ""
