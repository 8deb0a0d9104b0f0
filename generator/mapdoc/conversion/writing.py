"""Writing values out as the argument list of a call."""

import ast
from collections.abc import Mapping
from keyword import iskeyword
from typing import NamedTuple

from mapdoc.calls.binding import default_of, position_only
from mapdoc.calls.syntax import UNSAID
from mapdoc.conversion.refusal import Refused
from mapdoc.records.signature import Signature


class Argument(NamedTuple):
    """A value for one of Paddle's parameters."""

    value: ast.expr
    source: str | None = None
    """The torch parameter that it came from."""
    by_position: bool = False
    """Whether the torch call passed it by position, and that position is right for Paddle too."""
    keyword: str | None = None
    """The call's own keyword, where Paddle accepts it too."""
    spread: bool = False
    """Whether the value is a tuple whose items are passed one by one."""


def written_call(
    callee: ast.expr, signature: Signature, arguments: Mapping[str, Argument]
) -> ast.Call:
    """Build a call of `callee`: by position as far as the arguments ask and the signature allows.

    The remaining arguments are passed by keyword.
    """
    places = {
        name: parameter
        for name, parameter in signature.parameters.items()
        if parameter.kind in ("positional", "args") and name != "self"
    }
    fixed = position_only(signature)
    forced = [
        at
        for at, (name, parameter) in enumerate(places.items())
        if name in arguments
        and (name in fixed or parameter.kind == "args" or iskeyword(name) or arguments[name].spread)
    ]
    rest = dict(arguments)
    positional: list[ast.expr] = []
    for at, (name, parameter) in enumerate(places.items()):
        if at > max(forced, default=-1) and not (name in rest and rest[name].by_position):
            break
        argument = rest.pop(name, None) or Argument(default_of(parameter))
        if argument.value is UNSAID:
            raise Refused("paddle-needs", name)
        if not (argument.spread or parameter.kind == "args"):
            positional.append(argument.value)
            continue
        match argument.value:
            case ast.Tuple(items) | ast.List(items):
                positional += items
            case whole:
                positional.append(ast.Starred(whole) if argument.spread else whole)
        break
    keywords = [
        _keyword(argument.keyword or name, argument.value) for name, argument in rest.items()
    ]
    return ast.Call(callee, positional, keywords)


def _keyword(name: str, value: ast.expr) -> ast.keyword:
    if iskeyword(name):
        return ast.keyword(None, ast.Dict([ast.Constant(name)], [value]))
    return ast.keyword(str(name), value)
