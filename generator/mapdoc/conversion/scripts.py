"""An example as two whole scripts, each of which needs only its own framework."""

import ast
import re
from typing import NamedTuple

from mapdoc.conversion.syntax import own_names
from mapdoc.conversion.usual import Load, convert_usual_code
from mapdoc.records.libraries import LIBRARIES, SOURCE_PATTERN
from mapdoc.records.model import Example

# What an example may use without importing it.
_IMPORTS = {
    "math": "import math",
    "inf": "from math import inf",
    "nan": "from math import nan",
    "numpy": "import numpy",
    "np": "import numpy as np",
    **{name: f"import {name}" for name in LIBRARIES},
    "F": "import {side}.nn.functional as F",
    "nn": "from {side} import nn",
}
_SOURCE_IMPORT = re.compile(rf"^\s*(import|from) ({SOURCE_PATTERN})\b", re.MULTILINE)
# A layer in a setup is there for its weights, as torch names them and lays them out.
_LAYER = re.compile(r"torch\.nn\.(?!Parameter)[A-Z]")


class Scripts(NamedTuple):
    torch: str
    paddle: str


def whole_scripts(example: Example, load: Load) -> Scripts | None:
    """None for what is no pair of halves, or has a setup that only torch can run."""
    if not (example.torch and example.paddle):
        return None
    setup = example.setup or ""
    try:
        converted = convert_usual_code(ast.parse(setup), load)
        torch = _script("torch", setup, example.torch)
        paddle = _script("paddle", ast.unparse(converted.tree), example.paddle)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    needs_torch = converted.why or any(_LAYER.match(use.api) for use in converted.uses)
    return None if needs_torch or _SOURCE_IMPORT.search(paddle) else Scripts(torch, paddle)


def _script(side: str, setup: str, half: str) -> str:
    body = f"{setup.strip()}\n{half.strip()}".lstrip()
    tree = ast.parse(body)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} - own_names(tree)
    lines = [line.format(side=side) for name, line in _IMPORTS.items() if name in used]
    head = "".join(f"{line}\n" for line in lines if line not in body.split("\n"))
    return f"{head}\n{body}\n".lstrip()
