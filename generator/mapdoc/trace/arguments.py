"""A call's arguments as code, and copies of their data, cut down where they are large."""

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

from mapdoc.trace.aliases import WeakTable
from mapdoc.trace.log import NONE, Sample, Saved, Site

_WHOLE_UP_TO, _MOST_ELEMENTS, _LONGEST_LIST = 1_000_000, 8_000_000, 64
VIEW_ATTRIBUTES = ("T", "mT", "H", "mH", "data", "real", "imag")
_ALL_ROWS_UP_TO, _LARGEST_DIVISOR = 100_000, 8
_MAKERS = ("tensor", "asarray")
_LIMITS = (-math.inf, -1e4, -30, -1, 0, 1, 30, 1e4, math.inf)
_EXTREMES: Any = WeakTable()


class NotRecorded(Exception):
    """The arguments are the reason and a detail, as in `Skipped`."""


class Call(NamedTuple):
    site: Site
    api: str
    args: Sequence[Any]
    kwargs: dict[str, Any]
    shapes: Any = MappingProxyType({})
    """For a layer's constructor: those of the weights and buffers that it made."""
    options: Any = MappingProxyType({})
    """For a layer's constructor: the attributes that keep its arguments, as it left them."""


class Arguments:
    def __init__(self, constructions: Any) -> None:
        self._constructions = constructions
        self._data: list[Any] = []
        self._state: set[int] = set()
        self._labels: list[int] = []
        self.inner: list[tuple[str, Site]] = []
        self.first: Any = None
        """The first tensor."""
        self.has_gpu_tensor = False

    @property
    def size(self) -> int:
        return sum(map(math.prod, self.shapes()))

    def shapes(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(np.shape(one)) for one in self._data)

    def add(self, value: Any) -> int:
        """The number of its array. A tensor that is passed twice has one."""
        if isinstance(value, torch.Tensor):
            if value.layout != torch.strided or value.is_meta or value.is_nested:
                raise NotRecorded("argument", "a sparse, nested or meta tensor")
            self.first = value if self.first is None else self.first
        if not any(one is value for one in self._data):
            self._data.append(value)
        return next(at for at, one in enumerate(self._data) if one is value)

    def code(self, call: Call) -> str:
        owner, _, name = call.api.rpartition(".")
        if owner != "torch.Tensor":
            return f"{call.api}({self.listed(call)})"
        member = f"{self._written(call.args[0])}.{name}"
        rest = call._replace(args=call.args[1:])
        return member if name in VIEW_ATTRIBUTES else f"{member}({self.listed(rest)})"

    def listed(self, call: Call) -> str:
        args, kwargs = list(call.args), dict(call.kwargs)
        self._labels += [kwargs[n] for n in ("ignore_index", "padding_idx") if kwargs.get(n)]
        if call.api.endswith(_MAKERS) and args and isinstance(args[0], list | tuple):
            args[0] = _Numbers(args[0]) if _holds_numbers(args[0]) else args[0]
        if call.api.endswith("item__"):
            args[0] = _with_data_marked(args[0])
        kwargs.pop("generator", None)
        if str(kwargs.get("device")).isdigit():
            kwargs["device"] = "cpu"
        texts = {name: self._written(value) for name, value in kwargs.items()}
        texts |= {
            n: NONE
            for n in texts
            if kwargs[n] is None and n != "out" and _is_variable(call.site, n)
        }
        keywords = (f"{name}={text}" for name, text in texts.items())
        return ", ".join([*map(self._written, args), *keywords])

    def state(self, shapes: Any, state: dict[str, Any]) -> Iterator[tuple[str, int]]:
        """A weight that is now computed, as under `weight_norm`, is made up."""
        for name, shape in shapes.items():
            value = state.get(name)
            if value is None:
                value = torch.arange(shape.numel()).sin().reshape(shape).div(9).requires_grad_()
            self._state.add(at := self.add(value))
            yield name, at

    def _written(self, value: Any) -> str:
        match value:
            case torch.Tensor() | np.ndarray() | _Numbers():
                return f"t{self.add(value)}"
            case Lazy():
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
                return f"t{self.add(_Numbers(value))}"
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
            self.inner.append((built.api, built.site))
            return self.code(built)
        if callable(value) and (name := resolve_name(value)):
            return str(name)
        raise NotRecorded("argument", type(value).__name__)

    def kinds(self, sample: Sample) -> tuple[object, ...]:
        """What tells data apart that may meet other caveats: its type, rank and range."""
        # Whether the sizes are even, or divide by a number of chunks or a stride.
        divisors = {2, *(n for n in _integers_in(sample.call) if n <= _LARGEST_DIVISOR)}
        sizes = () if self.first is None else self.first.shape
        divisions = tuple(size % divisor == 0 for size in sizes for divisor in divisors)
        # An indexed tensor may be a whole data set, and its values are only copied.
        unread = self._state | ({0} if sample.api.endswith("item__") else set())
        return divisions + tuple(
            (one.dtype, _is_tracked(one), one.is_contiguous(), *(min(n, 2) for n in one.shape))
            + (() if at in unread else self._range_of(one))
            if isinstance(one, torch.Tensor)
            else (np.ndim(one), getattr(one, "dtype", None))
            for at, one in enumerate(self._data)
        )

    def _range_of(self, tensor: Any) -> tuple[object, ...]:
        if not tensor.numel() or tensor.is_complex():
            return ()
        # A data set is read once. A weak reference to a parameter would forbid swapping it.
        is_kept = tensor.numel() > _WHOLE_UP_TO and not isinstance(tensor, torch.nn.Parameter)
        if not is_kept or tensor.is_inference():
            extremes = _extremes_of(tensor)
        elif _EXTREMES.get(tensor, [None])[0] == tensor._version:
            extremes = _EXTREMES[tensor][1]
        else:
            _EXTREMES[tensor] = tensor._version, (extremes := _extremes_of(tensor))
        labels = [] if tensor.is_floating_point() else self._labels
        return *extremes, *(bool((tensor == label).any()) for label in labels)

    def copies(self, sample: Sample) -> tuple[tuple[Saved, ...], list[Any], bool]:
        """What each array stood for, the arrays, and whether the batch was cut down."""
        data = self._cut_down(sample)
        if sum(math.prod(np.shape(one)) for one in data) > _MOST_ELEMENTS:
            raise NotRecorded("too-large")
        saved, arrays = [], []
        for whole, one in zip(self._data, data, strict=True):
            if isinstance(one, torch.Tensor):
                self.has_gpu_tensor |= one.device.type != "cpu"
                dtype, one = str(one.dtype).removeprefix("torch."), one.detach()
                # A copy, since NumPy's hold on a tensor's memory would forbid resizing it.
                copy = one.to("cpu", torch.float32 if dtype == "bfloat16" else one.dtype, copy=True)
                arrays.append(copy.numpy(force=True))
                saved.append(Saved("tensor", dtype, _is_tracked(whole), *_layout_of(whole)))
            else:
                arrays.append(np.asarray(one))
                form: Any = {_Numbers: "list", np.ndarray: "array"}.get(type(one), "picture")
                saved.append(Saved(form, arrays[-1].dtype.name))
        return tuple(saved), arrays, any(a is not b for a, b in zip(data, self._data, strict=True))

    def _cut_down(self, sample: Sample) -> list[Any]:
        """Fewer rows of each tensor that has the batch's size, with those of its extremes."""
        inputs = [
            one
            for at, one in enumerate(self._data)
            if isinstance(one, torch.Tensor) and one.ndim and at not in self._state
            if not isinstance(one, torch.nn.Parameter)
        ]
        if (size := sum(one.numel() for one in inputs)) <= _WHOLE_UP_TO:
            return self._data
        batch = len(max(inputs, key=torch.numel))
        # A call such as `x.view(8, -1)` names the batch's size.
        if not sample.use and any(number % batch == 0 for number in _integers_in(sample.call)):
            return self._data
        cut = [one for one in inputs if len(one) == batch]
        real = [_unexpanded(one) for one in cut if one.numel() and not one.is_complex()]
        real = [one[..., None] for one in real if one.dtype != torch.bool]
        rows = [int(one.amax([*range(1, one.ndim)]).argmax()) for one in real]
        rows += [int(one.amin([*range(1, one.ndim)]).argmin()) for one in real]
        count = max(2, batch * _WHOLE_UP_TO // size)
        # What divides the batch evenly, or does not, should stay so.
        count += (batch - count) % (12 if count > 12 else 2)
        if count >= batch or sum(one.numel() for one in cut) * count > _MOST_ELEMENTS * batch:
            return self._data
        rows = sorted([*dict.fromkeys([*rows, *range(count)])][:count])
        return [one.detach()[rows] if any(one is t for t in cut) else one for one in self._data]


class Lazy(list[Any]):
    """The items of an iterator."""


class _Numbers(list[Any]):
    """A list that holds data, where others hold sizes or options."""


def _with_data_marked(index: Any) -> Any:
    if type(index) is tuple:
        return tuple(map(_with_data_marked, index))
    is_data = type(index) is list and _holds_numbers(index) and len({*map(np.shape, index)}) == 1
    return _Numbers(index) if is_data else index


def _holds_numbers(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return bool(value) and all(map(_holds_numbers, value))
    return type(value) in (bool, int, float)


@cache
def _is_variable(site: Site, keyword: str) -> bool:
    lines = linecache.getlines(site.path)[site.line - 1 : site.span[1] if site.span else site.line]
    return bool(re.search(rf"\b{keyword}\s*=(?!\s*None\b)", "".join(lines)))


def _integers_in(code: str) -> list[int]:
    return [*map(int, re.findall(r"(?<![\w.])[1-9]\d*(?![.\w])", code))]


def _extremes_of(tensor: Any) -> tuple[int, ...]:
    """Roughly: those of all of it, and those of its constant rows, as a mask that hides all has."""
    tensor = _unexpanded(tensor)
    # torch cannot compare unsigned integers of more than a byte.
    tensor = tensor.double() if not tensor.is_signed() and tensor.element_size() > 1 else tensor
    ends = [*tensor.aminmax()]
    dims = range(tensor.ndim) if tensor.numel() <= _ALL_ROWS_UP_TO else [-1]
    for dim in (dim for dim in dims if 1 < tensor.shape[dim] < tensor.numel()):
        least, most = tensor.amin(dim), tensor.amax(dim)
        if len(constant := most[least == most]):
            ends += constant.aminmax()
    numbers = (end.item() for end in ends)
    return tuple(sum((end > limit) + (end >= limit) for limit in _LIMITS) for end in numbers)


def _unexpanded(tensor: Any) -> Any:
    return tensor.detach()[tuple(slice(None if stride else 1) for stride in tensor.stride())]


def _is_tracked(tensor: Any) -> bool:
    return bool(tensor.requires_grad and torch.is_grad_enabled())


def _layout_of(tensor: Any) -> tuple[tuple[int, ...], int | None]:
    """Paddle's results are contiguous, and so is what it expands. Only views keep their strides."""
    if tensor._base is None or 0 in tensor.stride() or not tensor.ndim:
        return (), None
    if tensor.is_contiguous():
        return (tuple(range(tensor.ndim)), 0) if tensor.storage_offset() else ((), None)
    order = sorted(range(tensor.ndim), key=lambda dim: -tensor.stride(dim))
    expected = 1
    for place, dim in reversed(list(enumerate(order))):
        if tensor.shape[dim] > 1 and tensor.stride(dim) != expected:
            return tuple(order), place + 1
        expected *= tensor.shape[dim]
    return tuple(order), None
