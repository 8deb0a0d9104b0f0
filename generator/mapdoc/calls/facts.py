"""What is known of a call. Source text, a probe and a running program each give these facts."""

import ast
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from mapdoc.calls.dtypes import Family
from mapdoc.records.model import InputKind

Applies = Literal["yes", "no", "maybe"]
ValueKind = Literal[
    "tensor",
    "int",
    "float",
    "bool",
    "str",
    "sequence",
    "range",
    "dtype",
    "device",
    "slice",
    "ellipsis",
    "none",
    "object",
]
"""The rough type of an argument. `object` is a value of unknown type that is not None."""


class Facts(NamedTuple):
    """What is known of one argument. None stands for "not known"."""

    kind: ValueKind | None = None
    family: Family | None = None
    dtype: str | None = None
    shape: tuple[int | None, ...] | None = None
    data: frozenset[InputKind] | None = None
    """The kinds of input in its values, such as `nan` or `pil`, if the values were seen."""
    is_guess: bool = False
    """Whether `family` is only a guess, as from a variable's name.

    A `dtype` given with it is right, provided that the value is a tensor at all.
    """


Hint = Callable[[ast.expr], Facts | None]
"""A function that tells what is known of an argument beyond its text, as that it is a tensor."""


def no_hint(node: ast.expr) -> Facts | None:
    return None


class Circumstances(NamedTuple):
    """What is known of a call besides its arguments."""

    traits: frozenset[str] = frozenset()
    """Tags that describe the API, such as `images`, from `mappings/_probes/traits.yaml`."""
    inputs: Mapping[InputKind, Applies] = MappingProxyType({})
    """Kinds of input that no argument shows, such as that a gradient is taken later."""
    other_inputs: Applies = "maybe"
    """The default answer to whether the call has a kind of input, where no fact decides it."""
    forward: tuple[Facts, ...] | None = None
    """If the call builds a layer: the arguments that the layer is later called with."""
    is_called: Applies = "yes"
    """Whether the API is really called.

    It is `maybe` for a callback or a name that may not be torch's, and `no` for a name used as a
    type.
    """
    is_compiled: bool = False
    evaluate: Callable[[ast.expr], bool] | None = None
    """Evaluates a condition on the real arguments. Set only for a call run eagerly on a CPU."""
