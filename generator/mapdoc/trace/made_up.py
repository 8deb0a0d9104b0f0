"""A script that shows a new difference, with made-up data in place of the user's."""

import math
import re
import textwrap
from dataclasses import replace

import numpy as np

from mapdoc.records.shims import source_of
from mapdoc.running.arguments import maker_of
from mapdoc.running.values import Array
from mapdoc.trace.comparison import Comparison, Replay
from mapdoc.trace.log import NONE, Sample
from mapdoc.trace.steps import Case, Steps

_FLOAT = re.compile(r"(?<![\w.'])\d+(\.\d+(e[-+]?\d+)?|e[-+]?\d+)")
_LARGE_INTEGER = re.compile(r"(?<![\w.'])(?<!=-)[1-9]\d{2,}(?![.\w])")
_IMPORTS = {
    "math.": "import math",
    "np.": "import numpy as np",
    "paddle": "import paddle",
    "torch": "import torch",
    "torchvision": "import torchvision",
    "Image.": "from PIL import Image",
}


def script_for(replay: Replay, case: Case, found: Comparison) -> str | None:
    """A script that shows the difference with the same shapes, dtypes and options.

    Returns None if no made-up data gives the same kind of difference.
    """
    sample = _with_rough_numbers(case)
    for has_edges in (False, True):
        formulas = [_formula(array, has_edges) for array in case.arrays]
        names = {"np": np, "random": np.random.default_rng(0)}
        arrays = [
            replace(a, values=eval(f, names)) for a, f in zip(case.arrays, formulas, strict=True)
        ]
        made_up = case._replace(sample=sample, arrays=arrays, data=f"made up {has_edges}")
        again = replay.compare(made_up)
        if isinstance(again, Comparison) and again.verdict.kind == found.verdict.kind:
            return _script(replay, made_up, formulas)
    return None


def _with_rough_numbers(case: Case) -> Sample:
    """The sample with the numbers in its code rounded, since they may come from the user's data.

    Small integers, and those that divide an array's size, are kept.
    """
    sample, sizes = case.sample, [array.values.size for array in case.arrays if array.values.size]

    def rough_integer(number: re.Match[str]) -> str:
        is_size = any(size % int(number[0]) == 0 for size in sizes)
        return number[0] if is_size else str(int(_rounded(int(number[0]))))

    def rough(code: str) -> str:
        code = _FLOAT.sub(lambda number: repr(_two_digits(float(number[0]))), code)
        return _LARGE_INTEGER.sub(rough_integer, code)

    steps = tuple(step._replace(rate=_two_digits(step.rate)) for step in sample.steps)
    return sample._replace(call=rough(sample.call), use=rough(sample.use), steps=steps)


def _two_digits(number: float) -> float:
    return float(f"{number:.2g}")


def _formula(array: Array, has_edges: bool) -> str:
    """NumPy code for a random array like this one.

    It reveals only the shape, dtype, signs, order of magnitude, and whether there is NaN or inf.
    """
    values, shape = array.values, list(array.values.shape)
    finite = values.real[np.isfinite(values)].astype(float)
    low, high = (_rounded(end) for end in (finite.min(initial=0), finite.max(initial=0)))
    formula = f"random.uniform({low:g}, {high:g}, {shape})"
    if values.dtype.kind == "b":
        formula = f"random.random({shape}) < 0.5"
    elif values.dtype.kind in "iu":
        formula = f"random.integers({int(low)}, {int(high) + 1}, {shape})"
    elif has_edges:
        edges = [f"np.{name}" for name in ("nan", "inf") if getattr(np, f"is{name}")(values).any()]
        edges = [f"-{edge}" if np.isneginf(values.real).any() else edge for edge in edges]
        choices = ", ".join(
            [*edges, *(f"{end * share:g}" for end in (low, high) for share in (0, 0.5, 1, 2))]
        )
        formula = f"random.choice([{choices}], {shape})"
    return f"np.array({formula}, '{values.dtype}')"


def _rounded(end: float) -> float:
    """Round to a power of two, towards zero so that an index stays in range."""
    return math.copysign(2.0 ** math.floor(math.log2(abs(end))), end) if end else 0


def _script(replay: Replay, case: Case, formulas: list[str]) -> str:
    halves = [_half(case, side, steps) for side, steps in replay.steps(case).items()]
    body = "\n\n".join([f"{NONE} = None"] * (f"={NONE}" in halves[0]) + halves)
    text = "".join([*formulas, body])
    imports = "\n".join(line for word, line in _IMPORTS.items() if word in text)
    data = textwrap.indent("".join(f"{formula},\n" for formula in formulas), "    ")
    data = data and f"random = np.random.default_rng(0)\ndata = [\n{data}]"
    shims = source_of(replay.converted(case).code.shims).strip()
    return "\n\n".join(filter(None, [imports, shims, data, body])) + "\n"


def _half(case: Case, side: str, steps: Steps) -> str:
    def made(slot: re.Match[str]) -> str:
        at, maker = int(slot[2]), maker_of(side) if slot[1] == "tensor" else "Image.fromarray"
        cast = f".to({side}.bfloat16)" * (case.arrays[at].dtype == "bfloat16")
        return f"{maker}(data[{at}]){cast}"

    *before, parts = steps.code
    code = "\n".join([*filter(None, before), f"print('{side}:', *{parts}, flush=True)"])
    return re.sub(r"\b_(tensor|picture)\((\d+)\)", made, code)
