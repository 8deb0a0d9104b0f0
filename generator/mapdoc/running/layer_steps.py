"""Code that gives two layers the same weights, and reads or freezes them."""

import math
import re
from typing import Any, NamedTuple

from mapdoc.running.execution import generator_state
from mapdoc.running.weights import Origin, Shapes, Weight, paddle_weights


class TorchLayer(NamedTuple):
    shapes: Shapes
    drawn: bool
    """Weights that start as constants are left alone: a difference in them is a real one."""
    has_buffers: bool


def inspect_layer(code: str, side: str, modules: dict[str, Any]) -> TorchLayer | list[Weight]:
    before = generator_state()
    layer = eval(code, dict(modules))
    if side == "paddle":
        return paddle_weights(layer)
    shapes = {name: tuple(weight.shape) for name, weight in layer.named_parameters()}
    return TorchLayer(shapes, generator_state() != before, bool(list(layer.buffers())))


def torch_weight_steps(layer: TorchLayer) -> list[str]:
    return [
        f"{_attribute(name)}.data.copy_({_wave('torch', 10 * place, shape)})"
        for place, (name, shape) in enumerate(layer.shapes.items())
        if layer.drawn
    ]


def paddle_weight_steps(layer: TorchLayer, pairs: dict[Weight, Origin], cast: bool) -> list[str]:
    steps = []
    for weight, origin in pairs.items() if layer.drawn else ():
        start = 10 * list(layer.shapes).index(origin.name)
        start += (origin.third or 0) * math.prod(weight.shape)
        wave = _wave("paddle", start, weight.shape[:: -1 if weight.transposed else 1])
        wave += ".T.contiguous()" * weight.transposed
        wave += f".astype({_attribute(weight.name)}.dtype)" * cast
        steps.append(f"{_attribute(weight.name)}.set_value({wave})")
    return steps


def freezing_steps(frozen: tuple[str, ...], pairs: dict[Weight, Origin], side: str) -> list[str]:
    if side == "torch":
        return [f"{_attribute(name)}.requires_grad_(False)" for name in frozen]
    names = (weight.name for weight, origin in pairs.items() if origin.name in frozen)
    return [f"{_attribute(name)}.stop_gradient = True" for name in names]


def weight_gradient(layer: TorchLayer, weight: Weight, origin: Origin, side: str) -> str:
    """torch's is laid out as Paddle's, since Paddle's may be None."""
    if side == "paddle":
        return f"{_attribute(weight.name)}.grad"
    code, shape = f"{_attribute(origin.name)}.grad", layer.shapes[origin.name]
    if origin.third is not None:
        code, shape = f"{code}.chunk(3)[{origin.third}]", (shape[0] // 3, *shape[1:])
    if weight.transposed:
        code, shape = f"{code}.T", shape[::-1]
    return code if shape == weight.shape else f"{code}.reshape({list(weight.shape)})"


def _attribute(name: str) -> str:
    return re.sub(r"\.(\d+)", r"[\1]", f"m.{name}")


def _wave(side: str, start: int, shape: tuple[int, ...]) -> str:
    wave = f"{side}.arange({start + 1}.0, {start + 1 + math.prod(shape)}.0).sin()"
    return wave if len(shape) == 1 else f"{wave}.reshape({list(shape)})"
