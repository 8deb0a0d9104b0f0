"""A call's arguments as torch code, in which each tensor is a variable."""

import linecache
import math
import re
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.overrides import resolve_name

from mapdoc.trace.log import NONE, Site

_LONGEST_LIST = 64
VIEW_ATTRIBUTES = ("T", "mT", "H", "mH", "data", "real", "imag")
_MAKERS = ("tensor", "asarray")


class NotRecorded(Exception):
    """A call cannot be recorded. The exception's arguments are `Skipped.reason` and `.detail`."""


class Call(NamedTuple):
    site: Site
    api: str
    args: Sequence[Any]
    kwargs: dict[str, Any]
    shapes: Any = MappingProxyType({})
    """For a layer's constructor: the shapes of the weights and buffers that it made."""
    options: Any = MappingProxyType({})
    """For a layer's constructor: the initial values of its options, such as `eps`."""


class Arguments:
    """Writes a call as code, and collects in `data` the arrays that `t0`, `t1`… stand for."""

    def __init__(self, constructions: Any) -> None:
        self._constructions = constructions
        self.data: list[Any] = []
        self.state_arrays: set[int] = set()
        """The indices in `data` of a layer's weights and buffers."""
        self.labels: list[int] = []
        """The labels that the call ignores: its `ignore_index` or `padding_idx`."""
        self.inner: list[tuple[str, Site]] = []
        """The API and site of each object that is built among the arguments."""
        self.first: Any = None
        """The first tensor."""

    @property
    def size(self) -> int:
        return sum(map(math.prod, self.shapes()))

    def shapes(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(np.shape(one)) for one in self.data)

    def add(self, value: Any) -> int:
        """Add an array to `data`, unless that object is there already, and return its index."""
        if isinstance(value, torch.Tensor):
            if value.layout != torch.strided or value.is_meta or value.is_nested:
                raise NotRecorded("argument", "a sparse, nested or meta tensor")
            self.first = value if self.first is None else self.first
        if not any(one is value for one in self.data):
            self.data.append(value)
        return next(at for at, one in enumerate(self.data) if one is value)

    def code(self, call: Call) -> str:
        owner, _, name = call.api.rpartition(".")
        if owner != "torch.Tensor":
            return f"{call.api}({self.argument_list(call)})"
        member = f"{self._written(call.args[0])}.{name}"
        rest = call._replace(args=call.args[1:])
        return member if name in VIEW_ATTRIBUTES else f"{member}({self.argument_list(rest)})"

    def argument_list(self, call: Call) -> str:
        """The call's arguments as code, without the brackets."""
        args, kwargs = list(call.args), dict(call.kwargs)
        self.labels += [kwargs[n] for n in ("ignore_index", "padding_idx") if kwargs.get(n)]
        if call.api.endswith(_MAKERS) and args and isinstance(args[0], list | tuple):
            args[0] = DataList(args[0]) if _holds_numbers(args[0]) else args[0]
        if call.api.endswith("item__"):
            args[0] = _with_data_marked(args[0])
        kwargs.pop("generator", None)
        if str(kwargs.get("device")).isdigit():
            kwargs["device"] = "cpu"
        # In the order of the text, so that `first` is the input and not a tensor among the options.
        texts = [*map(self._written, args)]
        for name, value in kwargs.items():
            is_hidden_none = (
                value is None and name != "out" and _is_given_a_variable(call.site, name)
            )
            texts.append(f"{name}={NONE if is_hidden_none else self._written(value)}")
        return ", ".join(texts)

    def state(self, shapes: Any, state: dict[str, Any]) -> Iterator[tuple[str, int]]:
        """Add a layer's weights and buffers to `data`, and yield each name with its index.

        A weight that is no longer stored, as under `weight_norm`, gets made-up values.
        """
        for name, shape in shapes.items():
            value = state.get(name)
            if value is None:
                value = torch.arange(shape.numel()).sin().reshape(shape).div(9).requires_grad_()
            self.state_arrays.add(at := self.add(value))
            yield name, at

    def _written(self, value: Any) -> str:
        match value:
            case torch.Tensor() | np.ndarray() | DataList():
                return f"t{self.add(value)}"
            case IteratorItems():
                return f"iter({self._written([*value])})"
            case Enum() if type(value).__name__ == "InterpolationMode":
                return f"torchvision.transforms.{value}"
            case Enum():
                return self._written(value.value)
            case np.generic():
                return f"np.{type(value).__name__}({self._written(value.item())})"
            case float() if not math.isfinite(value):
                return f"float('{value}')"
            case str() if re.fullmatch(r"(cuda|mps|xpu)(:\d+)?", value):
                return "'cpu'"
            case None | bool() | int() | float() | complex() | str() | range():
                return repr(value)
            case torch.device():
                return "torch.device('cpu')"
            case torch.dtype() | torch.memory_format() | torch.layout():
                return str(value)
            case slice():
                return f"slice{self._written((value.start, value.stop, value.step))}"
            case list() | tuple() if len(value) > _LONGEST_LIST and _holds_numbers(value):
                return f"t{self.add(DataList(value))}"
            case list() | tuple() if len(value) <= _LONGEST_LIST * 4 and not hasattr(value, "data"):
                items = ", ".join(map(self._written, value))
                return f"[{items}]" if isinstance(value, list) else f"({items}{',' * bool(value)})"
            case dict():
                items = ", ".join(f"{key!r}: {self._written(one)}" for key, one in value.items())
                return f"{{{items}}}"
        if value is ... or any(value is one for one in (bool, int, float)):
            return str(getattr(value, "__name__", "..."))
        if type(value).__module__.startswith("PIL.") and value.mode in ("RGB", "L", "RGBA"):
            return f"t{self.add(value)}"
        if type(value).__weakrefoffset__ and (built := self._constructions.get(value)):
            code = self.code(built)
            self.inner.append((built.api, built.site))
            return code
        if callable(value) and (name := resolve_name(value)):
            return str(name)
        raise NotRecorded("argument", type(value).__name__)


class IteratorItems(list[Any]):
    """The items of an argument that was an iterator."""


class DataList(list[Any]):
    """A list that holds data, and not sizes or options. It is saved as an array."""


def _with_data_marked(index: Any) -> Any:
    if type(index) is tuple:
        return tuple(map(_with_data_marked, index))
    is_data = type(index) is list and _holds_numbers(index) and len({*map(np.shape, index)}) == 1
    return DataList(index) if is_data else index


def _holds_numbers(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return bool(value) and all(map(_holds_numbers, value))
    return type(value) in (bool, int, float)


@cache
def _is_given_a_variable(site: Site, keyword: str) -> bool:
    """Whether the call's source text gives `keyword` anything but a literal `None`."""
    lines = linecache.getlines(site.path)[site.line - 1 : site.span[1] if site.span else site.line]
    return bool(re.search(rf"\b{keyword}\s*=(?!\s*None\b)", "".join(lines)))


def integers_in(code: str) -> list[int]:
    return [*map(int, re.findall(r"(?<![\w.])[1-9]\d*(?![.\w])", code))]


def unexpanded(tensor: Any) -> Any:
    """The tensor without the repeats that `expand` made."""
    return tensor.detach()[tuple(slice(None if stride else 1) for stride in tensor.stride())]


def is_tracked(tensor: Any) -> bool:
    return bool(tensor.requires_grad and torch.is_grad_enabled())
