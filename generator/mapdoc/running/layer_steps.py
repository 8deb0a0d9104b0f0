"""Code that gives two layers the same weights, and reads or freezes them."""

import math
import re
from typing import Any, NamedTuple

from mapdoc.running.execution import generator_state
from mapdoc.running.weights import Origin, Shapes, Weight, paddle_weights

STATISTICS = {"torch": ("running_mean", "running_var"), "paddle": ("_mean", "_variance")}


class TorchLayer(NamedTuple):
    shapes: Shapes
    drawn: bool
    """Whether its weights start at random.

    Only then are both layers given the same weights, so that constant ones are still compared.
    """
    has_buffers: bool
    has_statistics: bool


class PaddleLayer(NamedTuple):
    weights: list[Weight]
    has_statistics: bool


def inspect_layer(code: str, side: str, modules: dict[str, Any]) -> TorchLayer | PaddleLayer:
    before = generator_state()
    layer = eval(code, dict(modules))
    has_statistics = all(getattr(layer, name, None) is not None for name in STATISTICS[side])
    if side == "paddle":
        return PaddleLayer(paddle_weights(layer), has_statistics)
    shapes = {name: tuple(weight.shape) for name, weight in layer.named_parameters()}
    drawn = generator_state() != before
    return TorchLayer(shapes, drawn, bool(list(layer.buffers())), has_statistics)


def torch_weight_steps(layer: TorchLayer) -> list[str]:
    return [
        f"{_attribute(name)}.data.copy_({_wave('torch', 10 * place, shape)})"
        for place, (name, shape) in enumerate(layer.shapes.items())
        if layer.drawn
    ]


def paddle_weight_steps(layer: TorchLayer, pairs: dict[Weight, Origin]) -> list[str]:
    steps = []
    for weight, origin in pairs.items() if layer.drawn else ():
        start = 10 * list(layer.shapes).index(origin.name)
        start += (origin.third or 0) * math.prod(weight.shape)
        wave = _wave("paddle", start, weight.shape[:: -1 if weight.transposed else 1])
        wave += ".T.contiguous()" * weight.transposed
        wave += f".astype({_attribute(weight.name)}.dtype)"
        steps.append(f"{_attribute(weight.name)}.set_value({wave})")
    return steps


def freezing_steps(frozen: tuple[str, ...], pairs: dict[Weight, Origin], side: str) -> list[str]:
    if side == "torch":
        return [f"{_attribute(name)}.requires_grad_(False)" for name in frozen]
    names = (weight.name for weight, origin in pairs.items() if origin.name in frozen)
    return [f"{_attribute(name)}.stop_gradient = True" for name in names]


def weight_code(layer: TorchLayer, weight: Weight, origin: Origin, side: str, form: str) -> str:
    """Code that reads a weight, by a template such as `m{}.grad`.

    torch's is reshaped to Paddle's layout, and not the reverse, since Paddle's may be None.
    """
    if side == "paddle":
        return form.format(_attribute(weight.name, ""))
    code, shape = form.format(_attribute(origin.name, "")), layer.shapes[origin.name]
    if origin.third is not None:
        code, shape = f"{code}.chunk(3)[{origin.third}]", (shape[0] // 3, *shape[1:])
    if weight.transposed:
        code, shape = f"{code}.T", shape[::-1]
    return code if shape == weight.shape else f"{code}.reshape({list(weight.shape)})"


def _attribute(name: str, layer: str = "m") -> str:
    return re.sub(r"\.(\d+)", r"[\1]", f"{layer}.{name}")


def _wave(side: str, start: int, shape: tuple[int, ...]) -> str:
    # In float32, the two frameworks' sines differ in the last digit.
    wave = f"{side}.arange({start + 1}, {start + 1 + math.prod(shape)}, dtype={side}.float64).sin()"
    return wave if len(shape) == 1 else f"{wave}.reshape({list(shape)})"
