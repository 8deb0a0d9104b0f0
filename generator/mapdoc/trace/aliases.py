"""Detecting when a tensor that was changed in place is later read through another name.

Paddle often makes a copy where torch shares memory, which only matters if such a read happens.
"""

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


class InPlaceChange(NamedTuple):
    """An in-place change to a tensor, watched until another name reads that tensor's memory."""

    is_changed_tensor: Callable[[Any], bool]
    """Tests whether an object is the changed tensor itself."""
    through: Through | None
    memory: Any
    """The tensor's layout in its storage, from `_memory_of`."""
    makers: frozenset[int | None]
    """The sample numbers of the calls that made this view from its base."""
    later_views: Any
    """The views taken from the tensor after the change. They have the new values in Paddle too."""
    holders: Holders | None
    any_read_counts: bool
    """Whether every later read of the tensor counts as a read through another variable.

    That is so if the name that Paddle rebinds is not read again, if autograd holds the tensor, or
    if the running line uses the tensor twice.
    """
    rebinds_variable: bool


class _View(NamedTuple):
    makers: frozenset[int | None] = frozenset()
    """The sample numbers of the calls that made this view from its base."""
    api: str = ""
    site: Site | None = None


class Aliases:
    def __init__(self, write: Callable[[LaterRead], None]) -> None:
        self._write = write
        self._views, self._changes = WeakTable(), WeakTable()
        self._searches: Counter[object] = Counter()
        self._reported: set[tuple[int, str]] = set()

    def note_views(
        self, api: str, site: Site, number: int | None, source: Any, result: Any
    ) -> None:
        """Remember which tensors in `result` are views of `source`, made by sample `number`."""
        for view in _tensors([result]):
            if (storage := view.untyped_storage()) is source.untyped_storage():
                self._views[view] = _View(self._view(source).makers | {number}, api, site)
                for change in self._changes.get(storage, {}).values():
                    if change.is_changed_tensor(source) or source in change.later_views:
                        change.later_views[view] = True

    def describe_change(self, frame: FrameType, api: str, tensor: Any) -> InPlaceChange:
        """Describe the in-place change that `api` is about to make to `tensor`."""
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
        # A view is short-lived and its `id` is reused, so it needs a weak reference. A parameter
        # must not get one, since `torch.utils.swap_tensors` would then refuse it.
        weak, address = ref(tensor) if is_view else None, id(tensor)
        return InPlaceChange(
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

    def watch(self, change: InPlaceChange, tensor: Any, number: int) -> None:
        self._changes.setdefault(tensor.untyped_storage(), {})[number] = change

    def note_read(
        self, frame: FrameType, site: Site, api: str, values: list[Any], weights: Iterable[Any] = ()
    ) -> None:
        """Report each watched change that this call reads through another name.

        `values` are the call's arguments. `weights` are those of the called layer, if it is one.
        """
        if not self._changes or _READS_NO_VALUES.search(api):
            return
        for is_weight, tensors in enumerate((values, weights)):
            for tensor in _tensors(tensors):
                changes = self._changes.get(tensor.untyped_storage(), {})
                for number, change in list(changes.items()):
                    if _is_another_name(change, tensor, frame, bool(is_weight)):
                        del changes[number]
                        self._report(number, change, tensor, site)

    def _report(self, number: int, change: InPlaceChange, tensor: Any, site: Site) -> None:
        """Log that changed memory was read at `site`.

        An entry is written for the call that changed it, and for each call that made a view between
        the changed tensor and the one read.
        """
        read_through = self._view(tensor).makers
        seen: set[Any] = {(number, "base")} if change.through else set()
        seen |= {(view, "view-written") for view in change.makers - read_through}
        seen |= {(view, "view-read") for view in read_through - change.makers}
        for each, aspect in seen - self._reported:
            if each is not None:
                self._write(LaterRead(each, aspect, site))
        self._reported |= seen


def _is_another_name(change: InPlaceChange, tensor: Any, frame: FrameType, is_weight: bool) -> bool:
    if not change.is_changed_tensor(tensor):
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
    """A NumPy array with the tensor's offset, shape and strides, to test for overlap.

    No memory lies behind it, so it must never be read.
    """
    start, strided = tensor.storage_offset(), np.lib.stride_tricks.as_strided
    return strided(strided(_ORIGIN, [start + 1], [1])[start:], tensor.shape, tensor.stride())
