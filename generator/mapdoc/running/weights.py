"""Which weight of a torch layer each weight of a Paddle layer stands for."""

import re
from typing import Any, NamedTuple

import paddle

Shapes = dict[str, tuple[int, ...]]

_PROJECTIONS = ("q_proj", "k_proj", "v_proj")
_RENAMED = {"_weight": "weight", "scale": "weight", "cross_attn": "multihead_attn"}


class Weight(NamedTuple):
    """A Paddle layer's parameter. `transposed` marks the weight of a `paddle.nn.Linear`."""

    name: str
    shape: tuple[int, ...]
    transposed: bool


class Origin(NamedTuple):
    """The torch parameter that a Paddle weight corresponds to.

    Where torch packs attention's q, k and v weights into one, `third` says which of them is meant.
    """

    name: str
    third: int | None = None


def paddle_weights(layer: Any) -> list[Weight]:
    """A Paddle layer's parameters, without the running statistics that BatchNorm lists as such."""
    layers = layer.sublayers(include_self=True)
    linear = {id(part.weight) for part in layers if isinstance(part, paddle.nn.Linear)}
    return [
        Weight(name, tuple(weight.shape), id(weight) in linear)
        for name, weight in layer.named_parameters()
        if not name.endswith(("_mean", "_variance"))
    ]


def pair_weights(ours: Shapes, theirs: list[Weight]) -> dict[Weight, Origin]:
    """Pair Paddle's weights with torch's by name, and the rest by shape. Some may stay unpaired."""
    pairs = {}
    for weight in theirs:
        source = next((found for found in _namesakes(weight.name) if found.name in ours), None)
        if source and _fits(weight, ours[source.name], source):
            pairs[weight] = source
    spare = [name for name in ours if name not in {source.name for source in pairs.values()}]
    for weight in theirs:
        fitting = (name for name in spare if _fits(weight, ours[name], Origin(name)))
        if weight not in pairs and (name := next(fitting, None)):
            pairs[weight] = Origin(name)
            spare.remove(name)
    return pairs


def _namesakes(name: str) -> list[Origin]:
    name = ".".join(_RENAMED.get(part, part) for part in name.split("."))
    found = re.fullmatch(r"(.*?)([qkv]_proj)\.(weight|bias)", name)
    if not found:
        return [Origin(name)]
    owner, projection, kind = found.groups()
    packed = Origin(f"{owner}in_proj_{kind}", _PROJECTIONS.index(projection))
    return [Origin(name), Origin(f"{owner}{projection}_{kind}"), packed]


def _fits(weight: Weight, shape: tuple[int, ...], source: Origin) -> bool:
    if source.third is not None:
        shape = (shape[0] // 3, *shape[1:])
    wanted = weight.shape[::-1] if weight.transposed else weight.shape
    return [size for size in shape if size != 1] == [size for size in wanted if size != 1]


def values_for(weight: Weight, source: Origin, values: Any) -> Any:
    """The torch parameter's numpy `values`, laid out for Paddle."""
    if source.third is not None:
        values = values.reshape(3, -1, *values.shape[1:])[source.third]
    return (values.T if weight.transposed else values).reshape(weight.shape).copy()
