"""Reading the signatures of Paddle's callables, and finding their keyword aliases by trial."""

import inspect
import re
from collections.abc import Iterator
from types import CellType, CodeType, FunctionType
from typing import Any

import paddle

from mapdoc.sync.worker.introspection import (
    Slot,
    closure,
    default_text,
    entry_point,
    python_overloads,
    signature_text,
    wrapper_chain,
)

# An operator that parses its arguments in C++ shows no table of aliases, so these are tried.
_LIKELY_ALIASES = {
    *("input", "other", "tensor", "A", "B", "mat1", "mat2", "vec", "vec2", "exponent", "target"),
    *("dim", "dims", "dim0", "dim1", "dim2", "axis", "keepdim", "keepdims", "size", "eps"),
}
_NOT_PROBED = ("name", "out")
# Invalid for nearly every parameter. It names a dtype, as any other `dtype` aborts the process.
_INVALID_VALUE = "float32"
_PROBE = object()


def describe(value: Any, owner: type | None, takes_self: bool) -> dict[str, Any]:
    """A Paddle callable's signatures, keyword aliases and extra keywords, for the snapshot."""
    overloads = python_overloads(value, takes_self)
    found: dict[str, Any] = {"aliases": {}, "alias_sets": {}, "keywords": [], "varargs": None}
    for function in wrapper_chain(entry_point(value)):
        if function.__code__.co_filename.endswith("decorator_utils.py"):
            _try_decorator(function, found)
        elif function.__code__.co_names[:1] == ("_C_ops",) and not function.__code__.co_argcount:
            _try_operator(function, found)
    names = {slot.name for slots in overloads for slot in slots}
    vague = any(name.startswith("**") for name in names)
    return {
        "signatures": list(dict.fromkeys(map(signature_text, overloads))),
        "aliases": {
            alias: name
            for alias, name in sorted(found["aliases"].items())
            if alias not in names and (name in names or vague)
        },
        "alias_sets": found["alias_sets"],
        "keywords": sorted(set(found["keywords"]) - names),
        "varargs": found["varargs"] if found["varargs"] in names else None,
    }


def _try_decorator(wrapper: FunctionType, found: dict[str, Any]) -> None:
    """Add to `found` the aliases and extra keywords that one of Paddle's decorators accepts.

    The decorator is rebuilt around `_spy`, and called with each string in its code as a keyword.
    """
    wrapped = vars(wrapper).get("__wrapped__")
    if wrapped is None:
        return
    held = closure(wrapper)
    cells = tuple(CellType(_spy if value is wrapped else value) for value in held.values())
    spied = FunctionType(wrapper.__code__, wrapper.__globals__, closure=cells)
    for word in sorted(set(_words([wrapper.__code__, *held.values()]))):
        passed = _outcome(spied, **{word: _PROBE})
        if not isinstance(passed, dict) or passed.get(word) is _PROBE:
            continue
        for name, argument in passed.items():
            if argument is _PROBE:
                found["aliases"][word] = name
            else:
                found["alias_sets"][name] = default_text(argument)
        if word not in found["aliases"]:
            found["keywords"].append(word)
    for arguments in ((2, 3), (_PROBE, 2, 3)):
        passed = _outcome(spied, *arguments)
        for name, argument in passed.items() if isinstance(passed, dict) else ():
            if argument == [2, 3]:
                found["varargs"] = name


def _spy(*_: object, **keywords: object) -> dict[str, object]:
    return keywords


def _words(value: Any) -> Iterator[str]:
    """Yield the identifier-like strings in a value, including the constants of its code."""
    if isinstance(value, str):
        yield from [value] if value.isidentifier() else []
    elif isinstance(value, CodeType):
        yield from _words(value.co_consts)
    elif isinstance(value, (list, tuple, set, dict)):
        for item in value:
            yield from _words(item)
    elif hasattr(type(value), "process"):
        yield from _words([value.process.__code__, *vars(value).values()])


def _try_operator(function: FunctionType, found: dict[str, Any]) -> None:
    """Add to `found` the aliases of a compiled operator, and `out` if it accepts that.

    A keyword is an alias of a parameter if an invalid value gives the same error for both.
    """
    slots: list[Slot] = python_overloads(function, False)[-1]
    required = {slot.name: paddle.ones([2, 2]) for slot in slots if slot.default is None}
    notes = " ".join(re.findall(r"(?i).*alias.*", inspect.getdoc(function) or ""))
    likely = _LIKELY_ALIASES | set(re.findall(r"`(\w+)`", notes))
    words = sorted(likely - {slot.name for slot in slots} - set(_NOT_PROBED))
    for name in (slot.name for slot in slots if slot.name not in _NOT_PROBED):
        others = {key: tensor for key, tensor in required.items() if key != name}
        complaint, *answers = (
            _outcome(function, **others, **{word: _INVALID_VALUE})
            for word in (name, "no_such_keyword", *words)
        )
        if isinstance(complaint, str) and complaint != answers[0]:
            for word, answer in zip(words, answers[1:], strict=True):
                if isinstance(answer, str) and answer == complaint:
                    found["aliases"][word] = name
    found["aliases"] |= dict.fromkeys(_axis_aliases(function, slots), "axis")
    out = paddle.zeros([7])
    if not isinstance(_outcome(function, **required, out=out), str) and out.shape != [7]:
        found["keywords"].append("out")


def _axis_aliases(function: FunctionType, slots: list[Slot]) -> Iterator[str]:
    """Yield `dim` or `dims` if that keyword gives the same results as `axis`.

    Some operators ignore an invalid axis, so comparing errors would miss these aliases.
    """
    names = [slot.name for slot in slots]
    if "axis" not in names[1:]:
        return
    data = paddle.to_tensor([[0.5, 0.1, 0.9], [0.2, 0.8, 0.3]])
    counts = {slot.name: 1 for slot in slots[1:] if slot.default is None and slot.name != "axis"}

    def results(word: str) -> list[Any]:
        outcomes = (_outcome(function, data, **counts, **{word: axis}) for axis in (0, 1))
        return [one.tolist() for one in outcomes if isinstance(one, paddle.Tensor)]

    wanted = results("axis")
    if len(wanted) == 2 and wanted[0] != wanted[1]:
        yield from (w for w in ("dim", "dims") if w not in names and results(w) == wanted)


def _outcome(function: Any, /, *arguments: object, **keywords: object) -> object:
    """What the call returns, or the text of its error."""
    try:
        return function(*arguments, **keywords)
    except Exception as error:
        return str(error)
