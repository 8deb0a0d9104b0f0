"""Telling calls apart by their data, cheaply enough to do it for every call."""

import math
from typing import Any

import numpy as np
import torch

from mapdoc.trace.aliases import WeakTable
from mapdoc.trace.arguments import Arguments, integers_in, is_tracked, unexpanded
from mapdoc.trace.log import Sample

_ALL_ROWS_UP_TO, _READ_ONCE_FROM, _LARGEST_DIVISOR = 100_000, 1_000_000, 8
_LIMITS = (-math.inf, -1e4, -30, -1, 0, 1, 30, 1e4, math.inf)
_EXTREMES = WeakTable()


def kind_of_data(given: Arguments, sample: Sample) -> tuple[object, ...]:
    """A key that sums up the dtypes, ranks and value ranges of a call's data.

    Calls with different keys may meet different caveats, so each gets a sample.
    """
    # Whether the sizes are even, or divide by a number of chunks or a stride.
    divisors = {2, *(n for n in integers_in(sample.call) if n <= _LARGEST_DIVISOR)}
    sizes = () if given.first is None else given.first.shape
    divisions = tuple(size % divisor == 0 for size in sizes for divisor in divisors)
    # An indexed tensor may be a whole data set, and its values are only copied.
    unread = given.state_arrays | ({0} if sample.api.endswith("item__") else set())
    return divisions + tuple(
        (one.dtype, is_tracked(one), one.is_contiguous(), *(min(n, 2) for n in one.shape))
        + (() if at in unread else _range_of(one, given.labels))
        if isinstance(one, torch.Tensor)
        else (np.ndim(one), getattr(one, "dtype", None))
        for at, one in enumerate(given.data)
    )


def _range_of(tensor: Any, labels: list[int]) -> tuple[object, ...]:
    """The tensor's coarse range, and whether it holds each of the ignored `labels`."""
    if not tensor.numel() or tensor.is_complex():
        return ()
    # Cache the extremes of large tensors, such as data sets. Parameters are not cached, since
    # `torch.utils.swap_tensors` refuses a tensor that has a weak reference.
    is_kept = tensor.numel() > _READ_ONCE_FROM and not isinstance(tensor, torch.nn.Parameter)
    if not is_kept or tensor.is_inference():
        extremes = _extremes_of(tensor)
    elif _EXTREMES.get(tensor, [None])[0] == tensor._version:
        extremes = _EXTREMES[tensor][1]
    else:
        _EXTREMES[tensor] = tensor._version, (extremes := _extremes_of(tensor))
    labels = [] if tensor.is_floating_point() else labels
    return *extremes, *(bool((tensor == label).any()) for label in labels)


def _extremes_of(tensor: Any) -> tuple[int, ...]:
    """The intervals of `_LIMITS` in which the tensor's minimum and maximum fall.

    Those of its constant rows are added, so that a mask which hides a whole row stands out.
    """
    tensor = unexpanded(tensor)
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
