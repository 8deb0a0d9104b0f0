"""An example as whole scripts, each of which needs only its own framework."""

import ast
import re
from functools import lru_cache
from symtable import symtable
from typing import NamedTuple

from mapdoc.calls.syntax import free_names, parse_statement
from mapdoc.catalogue.load import packaged_mapping
from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.usual import convert_usual_code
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
# As in `import torch`, and in `from safetensors.torch import save_file`.
_SOURCE_IMPORT = re.compile(rf"^\s*(import|from) ([\w.]+\.)?({SOURCE_PATTERN})\b", re.MULTILINE)
# Such an import can be dropped, because every use of a full name is converted.
_LIBRARY_IMPORT = re.compile(rf"import ({SOURCE_PATTERN})(\.\w+)*")
# A setup that builds a layer or saves a file needs torch's own names and layout for the weights.
_TORCHS_OWN = re.compile(r"torch\.(nn\.(?!Parameter)[A-Z]|save$)")
_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


class Script(NamedTuple):
    """The parts of a script. Each includes its own line breaks."""

    imports: str
    inputs: str
    body: str
    ending: str

    @property
    def text(self) -> str:
        return "".join(self)


class Scripts(NamedTuple):
    torch: Script
    paddle: Script


class ConvertedSetup(NamedTuple):
    code: str | None
    """The example's setup as Paddle code, or None where only torch can make these inputs."""
    apis: frozenset[str]
    """The APIs whose packaged records were looked up to convert the setup."""


def whole_scripts(example: Example) -> Scripts | None:
    """Both halves as scripts. None if a half is missing, or if Paddle's would need torch."""
    if not (example.torch and example.paddle):
        return None
    paddle = paddle_script(example, example.paddle)
    torch = paddle and _script("torch", example.setup or "", example.torch)
    return Scripts(torch, paddle) if torch and paddle else None


def paddle_script(example: Example, code: str) -> Script | None:
    """A script of the example's inputs and then `code`. None if it would need torch."""
    inputs = converted_setup(example.setup or "").code
    script = None if inputs is None else _script("paddle", inputs, code)
    return None if script is None or _SOURCE_IMPORT.search(script.text) else script


@lru_cache(maxsize=8192)
def converted_setup(setup: str) -> ConvertedSetup:
    asked = set()

    def load(api: str) -> Mapping | None:
        asked.add(api)
        return packaged_mapping(api)

    try:
        tree = ast.parse(setup)
        converted = convert_usual_code(tree, load)
        statements = zip(tree.body, converted.tree.body, strict=True)
        lines = (_written(setup, old, new) for old, new in statements)
        code = "\n".join(line for line in lines if not _LIBRARY_IMPORT.fullmatch(line))
    except _UNPARSABLE:
        return ConvertedSetup(None, frozenset(asked))
    needs_torch = converted.why or any(_TORCHS_OWN.match(use.api) for use in converted.uses)
    return ConvertedSetup(None if needs_torch else code, frozenset(asked))


def with_names_replaced(code: str, tree: ast.AST, new_names: dict[str, str]) -> str:
    """Rename variables in `code`, keeping its layout and comments. `tree` is its syntax tree."""
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id in new_names)
    # Columns count bytes.
    lines = code.encode().splitlines(keepends=True)
    places = [(node.lineno - 1, node.col_offset, node.id) for node in names]
    for line, column, name in sorted(places, reverse=True):
        before, after = lines[line][:column], lines[line][column:]
        lines[line] = before + after.replace(name.encode(), new_names[name].encode(), 1)
    return b"".join(lines).decode()


def _written(setup: str, old: ast.stmt, new: ast.stmt) -> str:
    """The text of a converted statement: in the original layout if only `torch.` changed."""
    written = (ast.get_source_segment(setup, old) or "").replace("torch.", "paddle.")
    as_written, converted = parse_statement(written), ast.unparse(new)
    return written if as_written and ast.unparse(as_written) == converted else converted


@lru_cache(maxsize=32768)
def _script(side: str, inputs: str, body: str) -> Script | None:
    inputs, body = inputs.strip(), body.strip()
    try:
        used = _unbound_names(inputs) | _unbound_names(body)
        sets_result = _sets_result(body)
    except _UNPARSABLE:
        return None
    lines = {name: line.format(side=side) for name, line in _IMPORTS.items() if name in used}
    imports = "".join(
        f"{line}\n"
        for name, line in lines.items()
        if line not in inputs.split("\n")
        and (name in _unbound_names(inputs) or line not in body.split("\n"))
    )
    ending = "\nprint(result)\n" if sets_result else "\n"
    return Script(imports and f"{imports}\n", inputs and f"{inputs}\n", body, ending)


def _sets_result(code: str) -> bool:
    symbols = symtable(code, "<example>", "exec").get_symbols()
    return any(symbol.get_name() == "result" and symbol.is_assigned() for symbol in symbols)


@lru_cache(maxsize=8192)
def _unbound_names(code: str) -> frozenset[str]:
    return free_names(ast.parse(code))
