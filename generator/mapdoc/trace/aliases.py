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
from mapdoc.trace.log import Site, Through, Witness

WeakTable: Callable[[], Any] = WeakIdKeyDictionary
_READS_NO_VALUES = re.compile(r"\.(__get__|__len__|size|dim|numel|stride|is_\w+|new_\w+|\w+_like)$")
_MOST_SEARCHES, _MOST_ITEMS = 50, 200
_ORIGIN = np.zeros(1, "uint8")


class Change(NamedTuple):
    tensor: ref[Any]
    through: Through | None
    memory: Any
    makers: set[int]
    """The samples of the calls that made the tensor as a view."""
    later_views: Any
    """Those taken from it since, which are no other name for the old tensor."""
    holders: Holders | None
    is_for_others: bool
    """Any later read counts: the name that is rebound is not read again, or autograd holds it."""


class Aliases:
    def __init__(self, write: Callable[[Witness], None]) -> None:
        self._write = write
        self._makers, self._data_attributes, self._changes = WeakTable(), WeakTable(), WeakTable()
        self._searches: Counter[object] = Counter()
        self._witnessed: set[tuple[int, str]] = set()

    def made(self, api: str, number: int | None, source: Any, result: Any) -> None:
        """Note which call made each view in its result."""
        for view in _tensors([result]):
            if (storage := view.untyped_storage()) is source.untyped_storage():
                self._makers[view] = self._makers.get(source, set()) | ({number} - {None})
                if api.endswith(".data"):
                    self._data_attributes[view] = True
                for change in self._changes.get(storage, {}).values():
                    if source is change.tensor() or source in change.later_views:
                        change.later_views[view] = True

    def change(self, frame: FrameType, api: str, tensor: Any) -> Change:
        is_view = tensor in self._makers or tensor._base is not None
        through: Any = "data" if tensor in self._data_attributes else "view" if is_view else None
        holders, name = None, None
        is_operator = is_statement(api) and "setitem" not in api
        if is_operator and not (name := rebound_name(frame)):
            through = None  # `x[0] += 1` stores its result back.
        elif is_operator or not api.endswith("_"):
            # In Paddle, `x += 1` and `inplace=True` give a new tensor.
            through = through or "name"
            self._searches[line := (frame.f_code, frame.f_lineno)] += 1
            holders = holders_of(tensor, frame) if self._searches[line] <= _MOST_SEARCHES else None
        is_for_others = holders is not None and (
            (tensor.is_leaf and tensor.requires_grad) or is_left_unread(frame, name)
            if name
            else is_read_twice(tensor, frame)
        )
        makers, memory = self._makers.get(tensor, set()), _memory_of(tensor)
        return Change(ref(tensor), through, memory, makers, WeakTable(), holders, is_for_others)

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
                        self._witness(number, change, tensor, site)

    def _witness(self, number: int, change: Change, tensor: Any, site: Site) -> None:
        """The call that changed it counts, and each that made a view between the two names."""
        read_through = self._makers.get(tensor, set())
        seen: set[Any] = {(number, "base")} if change.through else set()
        seen |= {(view, "view-written") for view in change.makers - read_through}
        seen |= {(view, "view-read") for view in read_through - change.makers}
        for each, look in seen - self._witnessed:
            self._write(Witness(each, look, site))
        self._witnessed |= seen


def _is_another_name(change: Change, tensor: Any, frame: FrameType, is_weight: bool) -> bool:
    if tensor is not change.tensor():
        overlaps = np.may_share_memory(change.memory, _memory_of(tensor), max_work=10_000)
        return bool(overlaps) and tensor not in change.later_views
    holders = change.holders
    return holders is not None and (is_weight or change.is_for_others or holders.are_read(frame))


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
