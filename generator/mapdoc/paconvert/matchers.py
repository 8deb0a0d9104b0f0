"""A model of what PaConvert 3.3.1 does with a call, for each kind of matcher in its rules."""

from functools import cached_property
from typing import Any, Literal, NamedTuple

from mapdoc.records.libraries import library_for
from mapdoc.records.naming import namespace_of

GENERIC = "GenericMatcher"
PREFIX = "ChangePrefixMatcher"
_NEW_NAME = "ChangeAPIMatcher"
_UNCHANGED = "UnchangeMatcher"

# The matchers that a rule's JSON fully describes, and the arguments that each drops by default.
DROPPED_BY_DEFAULT = {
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
SPECIAL_NAMES = {*DROPPED_BY_DEFAULT[GENERIC], *EXTRA_CODE}
# The only classes whose members PaConvert recognises on an object, and whose name in a target it
# replaces with that object.
RECEIVERS = {
    "torch.Tensor": "paddle.Tensor",
    "torch.nn.Module": "paddle.nn.Module",
    "torch.optim.Optimizer": "paddle.optimizer.Optimizer",
    "torch.autograd.function.FunctionCtx": "paddle.autograd.function.FunctionCtx",
    "torch.distributions.distribution.Distribution": "paddle.distribution.Distribution",
}
# Two of Paddle's classes, and the names under which PaConvert knows their members.
_PACONVERT_CLASS_NAMES = {
    "paddle.nn.Layer": "paddle.nn.Module",
    "paddle.autograd.PyLayerContext": "paddle.autograd.function.FunctionCtx",
}
_PADDLE_CLASS_NAMES = {other: own for own, other in _PACONVERT_CLASS_NAMES.items()}


class Handling(NamedTuple):
    """What a conversion does with one argument of the torch call."""

    kind: Literal["passed", "dropped", "unsupported", "extra-code", "rewritten", "unknown"]
    names: tuple[str, ...] = ()
    """The Paddle parameters that receive the argument."""

    def __str__(self) -> str:
        if self.kind == "passed":
            return "passed as " + " and ".join(f"`{name}`" for name in self.names)
        return "turned into extra code" if self.kind == "extra-code" else self.kind


def prefixed(api: str) -> str:
    """The API with its library's name replaced, as a prefix-only rule does it."""
    library = library_for(api)
    return api.replace(library.name, library.paconvert_prefix)


def in_paconvert_spelling(target: str) -> str:
    """A Paddle API under the class name that PaConvert uses, as `nn.Module` for `nn.Layer`."""
    return _with_class_renamed(target, _PACONVERT_CLASS_NAMES)


def _with_class_renamed(api: str, new_names: dict[str, str]) -> str:
    owner = namespace_of(api)
    if owner in new_names and owner != api:
        return new_names[owner] + api.removeprefix(owner)
    return api


class ConverterRule:
    """PaConvert's rule for one API: an entry of its JSON files, and what that does to a call."""

    def __init__(self, api: str, entry: dict[str, Any]) -> None:
        self.api = api
        self.entry = entry
        self.matcher: str | None = None if "disable" in entry else entry.get("Matcher")
        self.changes: dict[str, str | list[str]] = entry.get("kwargs_change", {})
        self._unsupported = set(entry.get("unsupport_args", ()))

    @property
    def is_code(self) -> bool:
        """Whether the matcher is custom code, which may do more than the entry states."""
        return self.matcher not in DROPPED_BY_DEFAULT

    @property
    def keeps_name(self) -> bool:
        """Whether the rule changes nothing in the API's name but the prefix."""
        return self.matcher == PREFIX or (
            self.matcher == _UNCHANGED and "paddle_api" not in self.entry
        )

    @property
    def keeps_arguments(self) -> bool:
        """Whether the rule copies the arguments unchanged, positional ones included."""
        return self.matcher in (PREFIX, _NEW_NAME, _UNCHANGED)

    @property
    def target(self) -> str | None:
        if not self.keeps_name:
            return self.entry.get("paddle_api")
        # A member's call stays as it is, and so reaches that member of Paddle's class.
        api = self.api.replace(".distributions.Distribution.", ".distribution.Distribution.")
        target = prefixed(_with_class_renamed(api, RECEIVERS))
        return _with_class_renamed(target, _PADDLE_CLASS_NAMES)

    @cached_property
    def defaults(self) -> dict[str, str]:
        stated = {} if self.keeps_arguments else self.entry.get("paddle_default_kwargs", {})
        return {
            name: str(value).removesuffix(".0") if isinstance(value, float) else str(value)
            for name, value in stated.items()
        }

    def handling(self, name: str) -> Handling:
        if name in self._unsupported:
            return Handling("unsupported")
        names: tuple[str, ...] = (name,)
        if name in self.changes and not self.keeps_arguments:
            new = self.changes[name]
            if not new:
                return Handling("dropped")
            names = (new,) if isinstance(new, str) else tuple(sorted(new))
        elif self.is_code:
            return Handling("unknown")
        elif name in DROPPED_BY_DEFAULT[str(self.matcher)]:
            return Handling("dropped")
        if any(map(self.becomes_extra_code, names)):
            return Handling("extra-code")
        return Handling("passed", names)

    def becomes_extra_code(self, name: str) -> bool:
        return self.matcher == GENERIC and name in EXTRA_CODE and name not in self.changes.values()
