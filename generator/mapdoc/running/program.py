"""Running a short program that makes one call. Its tensors are made from arrays, not text."""

import re
from functools import cache
from importlib import import_module
from types import CodeType
from typing import Any, NamedTuple

import numpy as np
import paddle
import torch

from mapdoc.running.arguments import View, tensor_source
from mapdoc.running.execution import generator_state
from mapdoc.running.values import Array, arrays, observe

_MOST_ELEMENTS = 5_000_000
_CPU = paddle.CPUPlace()
_SLOT = re.compile(r"\b_(?:tensor|picture)\((\d+)\)")


class Outcome(NamedTuple):
    """A program's result, and whether torch drew random numbers to compute it."""

    value: Any
    random: bool


class Program(NamedTuple):
    """The code that makes one call in one framework.

    `steps` is what runs, with placeholders for `tensors`. `text` is what is shown, with the tensors
    written out.
    """

    side: str
    steps: tuple[str, ...]
    tensors: list[Array]
    text: str
    has_setup: bool
    """Whether the first step builds an object. Its random draws do not make the result random."""


def program_of(side: str, steps: tuple[str, ...], tensors: list[Array]) -> Program:
    # The result of a block is in `result` already.
    shown = steps[:-1] if steps[-1] == "result" else steps
    text = ("\n" if any(map(_is_block, shown)) else "; ").join(shown)
    if "_picture(" in text:
        text = f"from PIL import Image; {text}"
    text = _SLOT.sub(lambda slot: tensor_source(tensors[int(slot[1])], side), text)
    return Program(side, steps, tensors, text, has_setup=steps[0].startswith("m = "))


def run_program(program: Program, libraries: dict[str, Any], seed: int = 0) -> Outcome:
    building, rest, result = _compiled(program.steps, program.has_setup)
    names = libraries | slot_makers(program.side, program.tensors)
    torch.default_generator.manual_seed(seed)
    if program.side == "paddle":
        paddle.framework.core.default_cpu_generator().manual_seed(seed + 1)
    if "vision" in program.text:
        # Paddle's transforms, and a few of torchvision's, draw from Python's generators.
        import_module("random").seed(seed)
        np.random.seed(seed)
    if building:
        exec(building, names)
    before = program.side == "torch" and generator_state()
    if rest:
        exec(rest, names)
    value = observe(eval(result, names))
    if sum(array.values.size for array in arrays(value)) > _MOST_ELEMENTS:
        raise MemoryError("the result is too large to compare")
    return Outcome(value, program.side == "torch" and generator_state() != before)


def slot_makers(side: str, tensors: list[Array]) -> dict[str, Any]:
    """The functions `_tensor(i)` and `_picture(i)`, with which a program makes its inputs."""
    make = _for_torch if side == "torch" else _for_paddle
    return {
        "_tensor": lambda place: make(tensors[place]),
        "_picture": lambda place: import_module("PIL.Image").fromarray(
            tensors[place].values.copy()
        ),
    }


def _is_block(step: str) -> bool:
    return step.startswith(("for ", "with "))


@cache
def _compiled(
    steps: tuple[str, ...], built: bool
) -> tuple[CodeType | None, CodeType | None, CodeType]:
    building, rest = (
        compile("\n".join(part), "<probe>", "exec") if part else None
        for part in (steps[:built], steps[built:-1])
    )
    return building, rest, compile(steps[-1], "<probe>", "eval")


def _for_torch(array: Array) -> Any:
    if isinstance(array, View):
        return torch.tensor(np.array(array.values.T, order="C")).T
    return torch.tensor(np.array(array.values, order="C"), dtype=getattr(torch, array.dtype))


def _for_paddle(array: Array) -> Any:
    if isinstance(array, View):
        return paddle.to_tensor(np.array(array.values.T, order="C")).T
    if not array.values.size:
        return paddle.zeros(list(array.values.shape), dtype=array.dtype)
    # What `paddle.to_tensor` comes to, at a third of its cost.
    made = paddle.Tensor(value=np.array(array.values, order="C"), place=_CPU, stop_gradient=True)
    return made.astype("bfloat16") if array.dtype == "bfloat16" else made
