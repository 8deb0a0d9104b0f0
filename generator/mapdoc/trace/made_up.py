"""A script that shows a new difference, with made-up data in place of the user's."""

import math
import re
import textwrap
from dataclasses import replace

import numpy as np

from mapdoc.records.shims import source_of
from mapdoc.running.arguments import maker_of
from mapdoc.running.execution import SIDES
from mapdoc.running.values import Array
from mapdoc.trace.comparison import Comparison, Replay
from mapdoc.trace.log import NONE
from mapdoc.trace.steps import Case

_FLOAT = re.compile(r"(?<![\w.'])\d+(\.\d+(e[-+]?\d+)?|e[-+]?\d+)")
_LARGE_INTEGER = re.compile(r"(?<![\w.'])(?<!=-)[1-9]\d{2,}(?![.\w])")


def script_for(replay: Replay, case: Case, found: Comparison) -> str | None:
    """It keeps shapes, dtypes and options. None unless the made-up data differs in the same way."""
    # A number may have come from the data, by `item()`, unless it is small or fits the shapes.
    call = _FLOAT.sub(lambda number: repr(float(f"{float(number[0]):.2g}")), case.sample.call)
    sizes = [array.values.size for array in case.arrays if array.values.size]

    def blurred(number: re.Match[str]) -> str:
        is_size = any(size % int(number[0]) == 0 for size in sizes)
        return number[0] if is_size else str(int(_rounded(int(number[0]))))

    call = _LARGE_INTEGER.sub(blurred, call)
    for has_edges in (False, True):
        formulas = [_formula(array, has_edges) for array in case.arrays]
        names = {"np": np, "random": np.random.default_rng(0)}
        arrays = [
            replace(a, values=eval(f, names)) for a, f in zip(case.arrays, formulas, strict=True)
        ]
        sample = case.sample._replace(call=call)
        made_up = case._replace(sample=sample, arrays=arrays, data=f"made up {has_edges}")
        again = replay.compare(made_up)
        if isinstance(again, Comparison) and again.verdict.kind == found.verdict.kind:
            return _script(replay, made_up, formulas)
    return None


def _formula(array: Array, has_edges: bool) -> str:
    """Of the data it keeps only signs, the order of magnitude, and whether it has NaN or inf."""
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
    """Towards zero, so that an index stays in range, and to a power of two."""
    return math.copysign(2.0 ** math.floor(math.log2(abs(end))), end) if end else 0


def _script(replay: Replay, case: Case, formulas: list[str]) -> str:
    halves, converted = [], replay.converted(case)
    for side in SIDES:
        *steps, parts = converted.steps[side].code

        def made(slot: re.Match[str], side: str = side) -> str:
            at = int(slot[2])
            cast = f".to({side}.bfloat16)" * (case.arrays[at].dtype == "bfloat16")
            return (
                f"{maker_of(side) if slot[1] == 'tensor' else 'Image.fromarray'}(data[{at}]){cast}"
            )

        code = "\n".join([*filter(None, steps), f"print('{side}:', *{parts}, flush=True)"])
        halves.append(re.sub(r"\b_(tensor|picture)\((\d+)\)", made, code))
    body = "\n\n".join([f"{NONE} = None"] * (f"={NONE}" in halves[0]) + halves)
    modules = {"math.": "import math", "np.": "import numpy as np", "paddle": "import paddle"}
    modules |= {
        "torch": "import torch",
        "torchvision": "import torchvision",
        "Image.": "from PIL import Image",
    }
    imports = "\n".join(
        line for word, line in modules.items() if word in "".join([*formulas, body])
    )
    data = textwrap.indent("".join(f"{formula},\n" for formula in formulas), "    ")
    shims = source_of(converted.code.shims).strip()
    blocks = [
        imports,
        shims,
        f"random = np.random.default_rng(0)\ndata = [\n{data}]" * bool(data),
        body,
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"
