"""Reading a running program's frames: who called torch, where, and with what."""

import dis
import inspect
import re
import sys
from functools import cache
from types import CodeType, FrameType, FunctionType
from typing import Any, NamedTuple

from torch.overrides import resolve_name

from mapdoc.trace.arguments import VIEW_ATTRIBUTES
from mapdoc.trace.launch import TRAMPOLINE
from mapdoc.trace.log import Site

# torchvision's models are code to port, and its transforms and operators are APIs.
VISION_APIS = r"torchvision\.(transforms|ops(?!\.(misc|poolers|feature)))"
is_inside = cache(re.compile(rf"(mapdoc|torch|{VISION_APIS})(\.|$)").match)
signature = cache(inspect.signature)
_SEEN_BY_MODE = ("torch._tensor", "torch.functional", "torch.nn.functional")
_DISPATCHERS = ("torch.nn.modules.module", "torch.nn.modules.container")
_OPERATORS = {"div": "truediv", "remainder": "mod", "floor_divide": "floordiv"}
_OPERATORS |= {f"bitwise_{name}": name for name in ("and", "or", "xor")}
_TRAMPOLINE = (lambda f, args, kwargs: f(*args, **kwargs)).__code__.replace(co_name=TRAMPOLINE)


class CallPoint(NamedTuple):
    """A call instruction in the user's program."""

    site: Site
    is_operator: bool
    keywords: tuple[str, ...]
    trampoline: Any
    """A function that makes a call as if from the user's line, so torch's warnings point there."""
    code: CodeType
    """The caller's code, kept alive because its `id` is part of the key in `_PLACES`."""


_PLACES: dict[tuple[int, int], CallPoint] = {}


def place_of(frame: FrameType) -> CallPoint:
    code = frame.f_code
    if (key := (id(code), frame.f_lasti)) not in _PLACES:
        *before, running = (one for one in _instructions(code) if one.offset <= frame.f_lasti)
        # Python 3.11 and 3.12 have `KW_NAMES`. The others load the names just before the call.
        named = [one for one in before[-2:] if one.opname == "KW_NAMES"]
        named += before[-1:] * running.opname.endswith("_KW")
        keywords = code.co_consts[named[0].arg or 0] if named else ()
        span: Any = tuple(getattr(running, "positions", None) or [None])
        site = Site(code.co_filename, frame.f_lineno or 1, None if None in span else span)
        moved = _TRAMPOLINE.replace(co_filename=site.path, co_firstlineno=site.line)
        trampoline = FunctionType(moved, frame.f_globals)
        _PLACES[key] = CallPoint(site, "CALL" not in running.opname, keywords, trampoline, code)
    return _PLACES[key]


@cache
def _instructions(code: CodeType) -> list[dis.Instruction]:
    return list(dis.get_instructions(code))


def is_outside(frame: FrameType) -> bool:
    """Whether the frame runs the user's code, and not that of torch or mapdoc."""
    module = str(frame.f_globals.get("__name__"))
    return not is_inside(module) and frame.f_code.co_name != TRAMPOLINE


def first_outside(frame: FrameType) -> FrameType:
    while frame.f_back and not is_outside(frame):
        frame = frame.f_back
    return frame


def is_called_from_outside(forward: Any) -> bool:
    """Whether the user's code called the layer whose `forward` frame this is."""
    caller = forward.f_back
    while caller.f_back and caller.f_globals.get("__name__") in _DISPATCHERS:
        caller = caller.f_back
    return is_outside(caller)


def caller_of(func: Any, frame: FrameType) -> FrameType | None:
    """The user's frame that called `func`, or None if torch itself called it."""
    if not isinstance(func, FunctionType):
        return frame if is_outside(frame) else None
    while frame.f_back and not is_outside(frame.f_back):
        frame = frame.f_back
    # `max_pool2d` is a wrapper from `_jit_internal`, which may call `max_pool2d_with_indices`.
    is_direct = (
        frame.f_code is func.__code__ or frame.f_globals.get("__name__") == "torch._jit_internal"
    )
    return frame.f_back if is_direct and func.__module__ in _SEEN_BY_MODE else None


def name_of(func: Any, is_operator: bool) -> str:
    """The API name of a function that `__torch_function__` received.

    Operators arrive as methods, such as `add_` for `x += 1`, and get their special names back.
    """
    own = getattr(func, "__name__", "")
    api = resolve_name(func) or f"{getattr(func, '__module__', None) or 'torch.Tensor'}.{own}"
    owner, _, name = api.replace("torch.functional.", "torch.").rpartition(".")
    if getattr(func, "__qualname__", "").startswith("_Variable") and name != own:
        return f"torch.{own}"  # Functions that share their C code resolve to one name.
    if name == "__get__" and owner.rpartition(".")[2] in VIEW_ATTRIBUTES:
        return owner
    if is_operator and owner == "torch.Tensor" and not name.startswith("__"):
        stem = name.removesuffix("_")
        return f"{owner}.__{'i' * (stem != name)}{_OPERATORS.get(stem, stem)}__"
    return f"{owner}.{name}" if owner.startswith("torch") else f"torch.ops.{owner}.{name}"


@cache
def public_name(found: Any) -> str:
    """The shortest name of a class or function: `torch.optim.Adam`, not `torch.optim.adam.Adam`."""
    parts, name = found.__module__.split("."), found.__name__
    modules = (".".join(parts[: count + 1]) for count in range(len(parts)))
    holding = (one for one in modules if vars(sys.modules[one]).get(name) is found)
    return f"{next(holding, found.__module__)}.{name}"


def as_passed(function: Any, values: Any, place: CallPoint) -> tuple[Any, Any]:
    """Rebuild a call's `args` and `kwargs` from the values of the function's parameters.

    A parameter at its default is left out, unless the call passes it by keyword.
    """
    args, kwargs, has_gap = [], {}, False
    # Paddle's layers have other names for what follows the input, such as an LSTM's `hx`.
    by_position = "." in function.__qualname__ and function.__name__ != "__init__"
    for name, parameter in signature(function).parameters.items():
        default, value = parameter.default, values.get(name, parameter.default)
        if name in place.keywords and default is not parameter.empty:
            kwargs[name], has_gap = value, True
        elif value is default or (type(value) is type(default) and value == default):
            has_gap = True
        elif parameter.kind is parameter.VAR_POSITIONAL:
            args += value
        elif parameter.kind is parameter.VAR_KEYWORD:
            kwargs |= value
        elif has_gap or parameter.kind is parameter.KEYWORD_ONLY:
            kwargs[name] = value
        elif default is parameter.empty or by_position:
            args.append(value)
            by_position &= default is parameter.empty
        else:
            kwargs[name] = value
    return args, kwargs
