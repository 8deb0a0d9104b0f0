"""Which of an API's caveats one use meets."""

import ast

from mapdoc.calls.facts import Applies, Hint
from mapdoc.calls.syntax import CALLED, names_read
from mapdoc.conversion.call import matcher_for
from mapdoc.conversion.nested import Use
from mapdoc.records.model import Caveat
from mapdoc.records.naming import is_method
from mapdoc.scan.data_kinds import DataKinds, Values
from mapdoc.scan.names import Found

OPERATORS = (ast.BinOp, ast.Compare, ast.Subscript, ast.AugAssign, ast.Assign)


def caveats_met(
    use: Use, found: Found, kinds: DataKinds, hint: Hint, *, is_compiled: bool
) -> tuple[tuple[int, Applies], ...]:
    """Those that it meets or may meet, by their place among the resolved API's."""
    caveats = () if found.as_type == "annotation" else found.known.caveats
    answers = (_applies(use, found, each.caveat, kinds, hint, is_compiled) for each in caveats)
    return tuple((place, answer) for place, answer in enumerate(answers) if answer != "no")


def _applies(
    use: Use, found: Found, caveat: Caveat, kinds: DataKinds, hint: Hint, is_compiled: bool
) -> Applies:
    if caveat.namesake or "torch" in caveat.when or use.mapping is None:
        return "no"
    answers: list[Applies] = ["yes" if found.certain else "maybe"]
    if caveat.inputs:
        # Of an operator, only what the file suggests counts.
        otherwise = "no" if isinstance(use.node, OPERATORS) else "maybe"
        data = [kinds.get(kind, otherwise) for kind in caveat.inputs]
        answers.append("yes" if "yes" in data else "maybe" if "maybe" in data else "no")
    for key, value in caveat.when.items():
        if (key, value) == ("mode", "compiled"):
            answers.append("yes" if is_compiled else "no")
        elif (key, value.lower()) != ("device", "cpu"):
            answers.append("maybe")
    if CALLED in names_read(caveat.if_):
        is_named = not isinstance(use.node, ast.Call) and not found.as_type
        answers.append("maybe" if is_named else "yes")
    elif found.as_type:
        answers.append("no")
    elif not (isinstance(use.node, (ast.Call, *OPERATORS)) or found.known.is_attribute):
        answers.append("maybe")  # It is handed on, and may never be called.
    if caveat.if_ and "no" not in answers:
        answers.append(matcher_for(use.mapping, use.conversion, hint).meets(caveat.if_))
    return "no" if "no" in answers else "maybe" if "maybe" in answers else "yes"


def lacking_dtype(node: ast.AST, found: Found, values: Values) -> str | None:
    if not (isinstance(node, ast.Call) and found.known.resolved):
        return None
    first = (
        getattr(node.func, "value", None)
        if is_method(found.known.api)
        else next(iter(node.args), None)
    )
    value = values.get(first) if first else None
    lacking = (s.dtype for s in found.known.resolved.evidence.dtypes if s.torch and not s.paddle)
    return value.dtype if value and value.dtype and value.dtype in lacking else None
