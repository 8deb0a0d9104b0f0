"""What PaConvert does with a rule, as its version 3.3.1 does it."""

from functools import cached_property
from typing import Any, Literal, NamedTuple

from mapdoc.records.libraries import library_for
from mapdoc.records.naming import namespace_of

GENERIC = "GenericMatcher"
PREFIX = "ChangePrefixMatcher"
_NEW_NAME = "ChangeAPIMatcher"
_UNCHANGED = "UnchangeMatcher"

DROPPED_UNASKED = {
    GENERIC: {"layout", "device", "memory_format", "inplace", "generator", "non_blocking", "async"},
    PREFIX: {"layout", "generator", "memory_format", "sparse_grad", "foreach"},
    _NEW_NAME: {"layout", "generator", "memory_format"},
    _UNCHANGED: set(),
}
# The generic matcher turns these into code around the call, unless `kwargs_change` leads to them.
EXTRA_CODE = {
    "out": "paddle.assign(…)",
    "dtype": ".astype(…)",
    "pin_memory": ".pin_memory()",
    "requires_grad": ".stop_gradient = not …",
}
# The same four, as a record or the glossary writes them.
EXTRA_CODE_REWRITES = {
    "paddle.assign(result, out)",
    "result.astype(dtype)",
    "result.to(dtype=dtype)",
    "result.pin_memory() if pin_memory else result",
    "result.requires_grad_(requires_grad)",
}
SPECIAL_NAMES = {*DROPPED_UNASKED[GENERIC], *EXTRA_CODE}
# The only classes whose members PaConvert recognises on an object, and whose name in a target it
# replaces with that object.
RECEIVERS = {
    "torch.Tensor": "paddle.Tensor",
    "torch.nn.Module": "paddle.nn.Module",
    "torch.optim.Optimizer": "paddle.optimizer.Optimizer",
    "torch.autograd.function.FunctionCtx": "paddle.autograd.function.FunctionCtx",
    "torch.distributions.distribution.Distribution": "paddle.distribution.Distribution",
}
_OTHER_NAMES = {
    "paddle.nn.Layer": "paddle.nn.Module",
    "paddle.autograd.PyLayerContext": "paddle.autograd.function.FunctionCtx",
}
_OWN_NAMES = {other: own for own, other in _OTHER_NAMES.items()}


class Fate(NamedTuple):
    """What becomes of an argument."""

    kind: Literal["passed", "dropped", "unsupported", "extra-code", "rewritten", "unknown"]
    names: tuple[str, ...] = ()
    """The Paddle parameters that receive it."""

    def __str__(self) -> str:
        if self.kind == "passed":
            return "passed as " + " and ".join(f"`{name}`" for name in self.names)
        return "turned into extra code" if self.kind == "extra-code" else self.kind


def prefixed(api: str) -> str:
    library = library_for(api)
    return api.replace(library.name, library.paconvert_prefix)


def respelled(target: str) -> str:
    """PaConvert knows the members of two classes only under another name for the class."""
    return _rehomed(target, _OTHER_NAMES)


def _rehomed(api: str, homes: dict[str, str]) -> str:
    home = namespace_of(api)
    return homes[home] + api.removeprefix(home) if home in homes and home != api else api


class ConverterRule:
    """One entry of a rule file."""

    def __init__(self, api: str, entry: dict[str, Any]) -> None:
        self.api = api
        self.entry = entry
        self.matcher: str | None = None if "disable" in entry else entry.get("Matcher")
        self.changes: dict[str, str | list[str]] = entry.get("kwargs_change", {})
        self._unsupported = set(entry.get("unsupport_args", ()))

    @property
    def is_code(self) -> bool:
        """Whether the matcher may do more than the entry states."""
        return self.matcher not in DROPPED_UNASKED

    @property
    def keeps_name(self) -> bool:
        return self.matcher == PREFIX or (
            self.matcher == _UNCHANGED and "paddle_api" not in self.entry
        )

    @property
    def keeps_arguments(self) -> bool:
        """Whether arguments are copied as they stand, by position too."""
        return self.matcher in (PREFIX, _NEW_NAME, _UNCHANGED)

    @property
    def target(self) -> str | None:
        if not self.keeps_name:
            return self.entry.get("paddle_api")
        # A member's call stays as it is, and so reaches that member of Paddle's class.
        api = self.api.replace(".distributions.Distribution.", ".distribution.Distribution.")
        return _rehomed(prefixed(_rehomed(api, RECEIVERS)), _OWN_NAMES)

    @cached_property
    def defaults(self) -> dict[str, str]:
        stated = {} if self.keeps_arguments else self.entry.get("paddle_default_kwargs", {})
        return {
            name: str(value).removesuffix(".0") if isinstance(value, float) else str(value)
            for name, value in stated.items()
        }

    def fate(self, name: str) -> Fate:
        if name in self._unsupported:
            return Fate("unsupported")
        names: tuple[str, ...] = (name,)
        if name in self.changes and not self.keeps_arguments:
            new = self.changes[name]
            if not new:
                return Fate("dropped")
            names = (new,) if isinstance(new, str) else tuple(sorted(new))
        elif self.is_code:
            return Fate("unknown")
        elif name in DROPPED_UNASKED[str(self.matcher)]:
            return Fate("dropped")
        if any(map(self.becomes_extra_code, names)):
            return Fate("extra-code")
        return Fate("passed", names)

    def becomes_extra_code(self, name: str) -> bool:
        return self.matcher == GENERIC and name in EXTRA_CODE and name not in self.changes.values()
