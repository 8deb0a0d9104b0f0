"""Describing a probe's real tensors (dtype, shape, NaN and so on), for matching caveats."""

from functools import cache
from typing import get_args

import numpy as np

from mapdoc.calls.dtypes import FAMILIES
from mapdoc.calls.facts import Applies, Facts
from mapdoc.records.model import InputKind, LaterUse
from mapdoc.running.arguments import Call, Picture, View
from mapdoc.running.values import Array, arrays

LARGE = 30
LONG = 100_000
_USUALLY_IGNORED = -100
# What no argument rules out, since it depends on the code that follows the call.
LATER: dict[InputKind, Applies] = dict.fromkeys(
    (*get_args(LaterUse), "gradient", "fresh-weights", "view", "reused"), "maybe"
)


@cache
def facts_of(array: Array) -> Facts:
    values, family = array.values, FAMILIES.get(array.dtype)
    if isinstance(array, Picture):
        height, width, channels = np.atleast_3d(values).shape
        return Facts("object", None, None, (channels, height, width), frozenset({"pil"}))
    largest = float(np.abs(values).max(initial=0)) if family in ("float", "complex") else 0
    shows: dict[InputKind, bool] = {
        "nan": np.isnan(largest),
        "infinite": not np.isfinite(largest) and np.isinf(values).any(),
        "large": LARGE <= largest < np.inf and values.size <= LONG,
        "negative": (values.real < 0).any(),
        "tied": values.size <= LONG and len(np.unique(values, equal_nan=True)) < values.size,
        "long": values.size > LONG,
        "view": isinstance(array, View),
    }
    return Facts("tensor", family, array.dtype, values.shape, frozenset(filter(shows.get, shows)))


def has_ignored_labels(call: Call) -> bool:
    ignored = call.get("ignore_index", _USUALLY_IGNORED)
    return any(array.dtype == "int64" and (array.values == ignored).any() for array in arrays(call))
