"""Whether a change in place is ever read through another name. Only then can it matter."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from types import FrameType
from typing import Any, NamedTuple
from weakref import ref

import numpy as np
import torch
from torch.utils.weak import WeakIdKeyDictionary

from mapdoc.calls.operators import is_statement
from mapdoc.trace.holders import Holders, holders_of, is_left_unread, is_read_twice, rebound_name
from mapdoc.trace.log import LaterRead, Site, Through

WeakTable: Callable[[], Any] = WeakIdKeyDictionary
_READS_NO_VALUES = re.compile(r"\.(__get__|__len__|size|dim|numel|stride|is_\w+|new_\w+|\w+_like)$")
_MOST_SEARCHES, _MOST_ITEMS = 50, 200
_ORIGIN = np.zeros(1, "uint8")


class Change(NamedTuple):
    is_tensor: Callable[[Any], bool]
    """Tells the very object that was changed."""
    through: Through | None
    memory: Any
    makers: frozenset[int | None]
    later_views: Any
    """The views taken from it since. In Paddle too, they have the new values."""
    holders: Holders | None
    any_read_counts: bool
    """The name that Paddle rebinds is not read again, or autograd holds the tensor."""
    rebinds_variable: bool


class _View(NamedTuple):
    makers: frozenset[int | None] = frozenset()
    """The samples of the calls that lead from its base to it."""
    api: str = ""
    site: Site | None = None


class Aliases:
    def __init__(self, write: Callable[[LaterRead], None]) -> None:
        self._write = write
        self._views, self._changes = WeakTable(), WeakTable()
        self._searches: Counter[object] = Counter()
        self._reported: set[tuple[int, str]] = set()

    def made(self, api: str, site: Site, number: int | None, source: Any, result: Any) -> None:
        """Note which call made each view in its result."""
        for view in _tensors([result]):
            if (storage := view.untyped_storage()) is source.untyped_storage():
                self._views[view] = _View(self._view(source).makers | {number}, api, site)
                for change in self._changes.get(storage, {}).values():
                    if change.is_tensor(source) or source in change.later_views:
                        change.later_views[view] = True

    def change(self, frame: FrameType, api: str, tensor: Any) -> Change:
        view = self._view(tensor)
        is_view = bool(view.api) or tensor._base is not None
        through: Any = "data" if view.api.endswith(".data") else "view" if is_view else None
        is_operator = is_statement(api) and "setitem" not in api
        name = rebound_name(frame) if is_operator else None
        holders = None
        any_read_counts: object = False
        if is_operator and not name and view.site and view.site.line == frame.f_lineno:
            through = None  # `x[0] += 1` stores its result back.
        elif is_operator or not api.endswith("_"):
            # In Paddle, `x += 1` and `inplace=True` give a new tensor.
            through = through or "name"
            self._searches[line := (frame.f_code, frame.f_lineno)] += 1
            if self._searches[line] <= _MOST_SEARCHES:
                holders = holders_of(tensor, frame)
                any_read_counts = (
                    (tensor.is_leaf and tensor.requires_grad)
                    or (name and is_left_unread(frame, name))
                    if is_operator
                    else is_read_twice(tensor, frame)
                )
        # A view's `id` is soon another's. A weak reference to a parameter forbids swapping it.
        weak, address = ref(tensor) if is_view else None, id(tensor)
        return Change(
            lambda other: other is weak() if weak else id(other) == address,
            through,
            _memory_of(tensor),
            view.makers,
            WeakTable(),
            holders,
            bool(any_read_counts),
            name is not None,
        )

    def _view(self, tensor: Any) -> _View:
        found: _View = self._views.get(tensor, _View())
        return found

    def watch(self, change: Change, tensor: Any, number: int) -> None:
        self._changes.setdefault(tensor.untyped_storage(), {})[number] = change

    def read(
        self, frame: FrameType, site: Site, api: str, values: list[Any], weights: Iterable[Any] = ()
    ) -> None:
        """`weights` are those of the layer that is called, which holds them itself."""
        if not self._changes or _READS_NO_VALUES.search(api):
            return
        for is_weight, tensors in enumerate((values, weights)):
            for tensor in _tensors(tensors):
                changes = self._changes.get(tensor.untyped_storage(), {})
                for number, change in list(changes.items()):
                    if _is_another_name(change, tensor, frame, bool(is_weight)):
                        del changes[number]
                        self._report(number, change, tensor, site)

    def _report(self, number: int, change: Change, tensor: Any, site: Site) -> None:
        """The call that changed it counts, and each that made a view between the two names."""
        read_through = self._view(tensor).makers
        seen: set[Any] = {(number, "base")} if change.through else set()
        seen |= {(view, "view-written") for view in change.makers - read_through}
        seen |= {(view, "view-read") for view in read_through - change.makers}
        for each, aspect in seen - self._reported:
            if each is not None:
                self._write(LaterRead(each, aspect, site))
        self._reported |= seen


def _is_another_name(change: Change, tensor: Any, frame: FrameType, is_weight: bool) -> bool:
    if not change.is_tensor(tensor):
        overlaps = np.may_share_memory(change.memory, _memory_of(tensor), max_work=10_000)
        return bool(overlaps) and tensor not in change.later_views
    holders, is_weight = change.holders, is_weight and change.rebinds_variable
    return holders is not None and (is_weight or change.any_read_counts or holders.are_read(frame))


def _tensors(values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        if isinstance(value, list | tuple):
            yield from _tensors(value[:_MOST_ITEMS])
        elif isinstance(value, torch.Tensor) and torch._C._has_storage(value):
            yield value


def _memory_of(tensor: Any) -> Any:
    """An array that is laid out as the tensor is, over no memory. It is never read."""
    start, strided = tensor.storage_offset(), np.lib.stride_tricks.as_strided
    return strided(strided(_ORIGIN, [start + 1], [1])[start:], tensor.shape, tensor.stride())
