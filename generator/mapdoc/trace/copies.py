"""Copies of a call's data, cut down where they are large."""

import math
from typing import Any

import numpy as np
import torch

from mapdoc.trace.arguments import (
    Arguments,
    DataList,
    NotRecorded,
    integers_in,
    is_tracked,
    unexpanded,
)
from mapdoc.trace.log import Sample, Saved

_WHOLE_UP_TO, _MOST_ELEMENTS = 1_000_000, 8_000_000


def copies_of(given: Arguments, sample: Sample) -> tuple[tuple[Saved, ...], list[Any], bool]:
    """Copy the call's data. Return the descriptions, the arrays, and whether rows were dropped."""
    data = _cut_down(given, sample)
    if sum(math.prod(np.shape(one)) for one in data) > _MOST_ELEMENTS:
        raise NotRecorded("too-large")
    saved, arrays = [], []
    for whole, one in zip(given.data, data, strict=True):
        if isinstance(one, torch.Tensor):
            dtype, one = str(one.dtype).removeprefix("torch."), one.detach()
            # A copy, since NumPy's hold on a tensor's memory would forbid resizing it.
            copy = one.to("cpu", torch.float32 if dtype == "bfloat16" else one.dtype, copy=True)
            arrays.append(copy.numpy(force=True))
            saved.append(Saved("tensor", dtype, is_tracked(whole), *_layout_of(whole)))
        else:
            arrays.append(np.asarray(one))
            form: Any = {DataList: "list", np.ndarray: "array"}.get(type(one), "picture")
            saved.append(Saved(form, arrays[-1].dtype.name))
    return tuple(saved), arrays, any(a is not b for a, b in zip(data, given.data, strict=True))


def _cut_down(given: Arguments, sample: Sample) -> list[Any]:
    """The call's data, with fewer rows in each batched tensor if the batch is large.

    The rows that hold a tensor's minimum and maximum are kept.
    """
    inputs = [
        one
        for at, one in enumerate(given.data)
        if isinstance(one, torch.Tensor) and one.ndim and at not in given.state_arrays
        if not isinstance(one, torch.nn.Parameter)
    ]
    if (size := sum(one.numel() for one in inputs)) <= _WHOLE_UP_TO:
        return given.data
    batch = len(max(inputs, key=torch.numel))
    # A call such as `x.view(8, -1)` names the batch's size.
    if not sample.use and any(number % batch == 0 for number in integers_in(sample.call)):
        return given.data
    cut = [one for one in inputs if len(one) == batch]
    real = [unexpanded(one) for one in cut if one.numel() and not one.is_complex()]
    real = [one[..., None] for one in real if one.dtype != torch.bool]
    rows = [int(one.amax([*range(1, one.ndim)]).argmax()) for one in real]
    rows += [int(one.amin([*range(1, one.ndim)]).argmin()) for one in real]
    count = max(2, batch * _WHOLE_UP_TO // size)
    # Keep the batch's remainder modulo 12, or 2, so that an even split stays even.
    count += (batch - count) % (12 if count > 12 else 2)
    if count >= batch or sum(one.numel() for one in cut) * count > _MOST_ELEMENTS * batch:
        return given.data
    rows = sorted([*dict.fromkeys([*rows, *range(count)])][:count])
    return [one.detach()[rows] if any(one is t for t in cut) else one for one in given.data]


def _layout_of(tensor: Any) -> tuple[tuple[int, ...], int | None]:
    """The tensor's memory layout: its dimensions in memory order, and where a slice left a gap.

    Only a view's layout is kept, since Paddle's other results, even of `expand`, are contiguous.
    """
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
