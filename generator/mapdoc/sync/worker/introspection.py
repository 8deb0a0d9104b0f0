"""Reading the signature and status of a callable by introspection, in either framework."""

import dis
import enum
import functools
import inspect
import math
import os
import re
import sys
import typing
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from mapdoc.sync.worker.scope import DEVICE_PACKAGES

UNKNOWN = "..."
"""The text that stands for a default value that cannot be written as code."""

_DOTTED = re.compile(r"[A-Za-z_]\w*(\.\w+)+")
_MAX_DEFAULT_LENGTH = 80


class Slot(NamedTuple):
    """A parameter of a signature. `name` includes the stars of `*args` and `**kwargs`."""

    name: str
    default: str | None = None
    keyword_only: bool = False
    annotation: str = ""


def signature_text(slots: Iterable[Slot]) -> str:
    """Write parameters as a signature, such as `(x, *, out=None)`."""
    parts, starred = [], False
    for slot in slots:
        if slot.keyword_only and not starred and not slot.name.startswith("**"):
            parts.append("*")
        starred = starred or slot.keyword_only or slot.name.startswith("*")
        parts.append(slot.name if slot.default is None else f"{slot.name}={slot.default}")
    return f"({', '.join(parts)})"


def is_function(value: Any) -> bool:
    return (inspect.isroutine(value) and callable(value)) or isinstance(value, _WRAPPERS)


_WRAPPERS = (functools.partial, type(functools.cache(len)))


def is_for_a_device(kind: type) -> bool:
    return bool(DEVICE_PACKAGES.fullmatch(str(kind.__module__)))


def portable_mro(kind: type) -> list[type]:
    """A class and its ancestors, without the compiled ones that vary with torch's build."""
    if not is_for_a_device(kind):
        return list(kind.__mro__)
    return list(takewhile(lambda base: not _is_binding(base), kind.__mro__))


def _is_binding(kind: type) -> bool:
    """Whether the class is compiled into torch, or stands in for one that this build lacks."""
    is_stand_in = "_dummy_type" in getattr(vars(kind).get("__init__"), "__qualname__", "")
    return is_stand_in or kind.__module__ == "torch._C" or kind is object


def entry_point(value: Any) -> Any:
    """The function that takes a call's arguments: for a class, its constructor."""
    if not inspect.isclass(value):
        return value
    constructors = (
        getattr(base, name)
        for base in portable_mro(value)
        for name in ("__init__", "__new__")
        if name in vars(base) and base not in (typing.Generic, object)
    )
    found = list(constructors)
    # `typing_extensions.deprecated` adds a `__new__` that only warns.
    return next((one for one in found if one.__name__ == "__init__"), found[0] if found else None)


def python_overloads(value: Any, takes_self: bool) -> list[list[Slot]]:
    """The callable's signature, and its `typing.overload` declarations if it takes `*args`.

    Returns no overloads if Python cannot read the signature, as for most compiled functions.
    """
    function = entry_point(value)
    if function is None:
        return [] if is_for_a_device(value) else [[]]
    if inspect.isclass(value) and not inspect.isfunction(function):
        return []
    takes_self = takes_self or inspect.isclass(value)
    own = _slots(function, takes_self)
    if own is None:
        return []
    innermost = [*wrapper_chain(function)][-1:]
    if not any(one.__code__.co_flags & inspect.CO_VARARGS for one in innermost):
        return [own]
    declared = (_slots(one, takes_self) for one in typing.get_overloads(function))
    defaults = {slot.name: slot.default for slot in own}
    overloads = [
        [_with_default(slot, defaults) for slot in slots]
        for slots in declared
        # `meshgrid` declares `args` for a list given as `*args`, but has no such keyword.
        if slots is not None and not any(f"*{slot.name}" in defaults for slot in slots)
    ]
    # The real signature comes first, unless its `**kwargs` make it less specific than the
    # overloads.
    if not any(slot.name.startswith("**") for slot in own):
        return [own, *overloads]
    return [*sorted(overloads, key=lambda slots: any(s.name[0] == "*" for s in slots)), own]


def _with_default(slot: Slot, defaults: dict[str, str | None]) -> Slot:
    """Replace an overload's `...` default with the value in `defaults`, if there is one."""
    known = slot.default == UNKNOWN and defaults.get(slot.name)
    return slot._replace(default=known) if known else slot


def _slots(function: Any, takes_self: bool) -> list[Slot] | None:
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return None
    if takes_self and parameters and parameters[0].kind < inspect.Parameter.VAR_POSITIONAL:
        del parameters[0]
    stars = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    return [
        Slot(
            stars.get(parameter.kind, "") + parameter.name,  # type: ignore[call-overload]
            None if parameter.default is parameter.empty else default_text(parameter.default),
            parameter.kind >= parameter.KEYWORD_ONLY,
        )
        for parameter in parameters
    ]


def default_text(value: Any) -> str:
    """A default value as code that is the same on every machine, or else `UNKNOWN`."""
    text = _literal(value)
    return text if len(text) <= _MAX_DEFAULT_LENGTH else UNKNOWN


def _literal(value: Any) -> str:
    if isinstance(value, enum.Enum) or hasattr(type(value), "__members__"):
        shown = str(value)
        if shown.startswith("paddle."):
            return shown
        return f"{type(value).__name__.replace('RedOpType', 'ReduceOp')}.{value.name}"
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    if isinstance(value, str) and os.path.isabs(value) and len(value) > 1:
        return UNKNOWN
    if value is None or isinstance(value, (bool, int, float, str, bytes)):
        return repr(value)
    if type(value) in (tuple, list):
        items = ", ".join(map(_literal, value))
        return f"[{items}]" if type(value) is list else f"({items}{',' * (len(value) == 1)})"
    if type(value) is dict and not value:
        return "{}"
    if inspect.isroutine(value) or inspect.isclass(value):
        return value.__name__ if value.__name__.isidentifier() else UNKNOWN
    if type(value).__name__ == "device":
        return repr(str(value))
    is_constant = type(value).__module__ == "torch" and _DOTTED.fullmatch(str(value))
    return str(value) if is_constant else UNKNOWN


def wrapper_chain(function: Any) -> Iterator[Any]:
    """Yield a function, the function that it wraps, and so on inwards."""
    while inspect.isfunction(function):
        yield function
        function = vars(function).get("__wrapped__")


def closure(function: Any) -> dict[str, Any]:
    """The values of a function's free variables, by name."""
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    found = {}
    for name, cell in cells:
        try:
            found[name] = cell.cell_contents
        except ValueError:
            continue
    return found


def is_deprecated(value: Any) -> bool:
    function = entry_point(value)
    for marks in (getattr(one, "__dict__", ()) for one in (value, function)):
        # The mark is also left on the function that a deprecated name merely wraps.
        if "__deprecated__" in marks and (inspect.isclass(value) or "__wrapped__" in marks):
            return True
    name = re.escape(getattr(value, "__name__", ""))
    notice = (
        rf"(?:\b{name}(?:\(\))?[`\"]*|This (?:function|method|class|API)) (?:is|has been) "
        r"(?:now )?deprecated"
    )
    return isinstance(value.__doc__, str) and bool(re.search(notice, value.__doc__))


def _imported(function: Any, module: str) -> Any:
    """The loaded module that a function's absolute or relative import names."""
    package = function.__globals__.get("__package__")
    return sys.modules.get(module) or sys.modules.get(f"{package}.{module}")


def only_raises(value: Any) -> bool:
    """Whether a function does nothing but raise an error saying that it was removed."""
    for function in wrapper_chain(value):
        code = function.__code__
        if "deprecated" in code.co_qualname and closure(function).get("level") == 2:
            return True
        if len(code.co_names) == 2 and (home := _imported(function, code.co_names[0])):
            # The whole body imports one function and calls it.
            forwarded = getattr(home, code.co_names[1], None)
            return forwarded is not value and only_raises(forwarded)
        words = " ".join(text for text in code.co_consts if isinstance(text, str))
        if "RuntimeError" in code.co_names and re.search("removed|deprecated", words):
            return not any("RETURN" in step.opname for step in dis.get_instructions(code))
    return False
