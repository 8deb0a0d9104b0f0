"""Preparing code for a page: adding its inputs and imports, and choosing its fence."""

import ast
import re

from mapdoc.calls.syntax import names_in, own_names, parse_module
from mapdoc.conversion.scripts import converted_setup, with_names_replaced
from mapdoc.core.markdown import backticks_around
from mapdoc.records.model import Example
from mapdoc.upstream.read.blocks import AFTER_FENCE
from mapdoc.views.phrases import Phrases

LONGEST_SPAN = 80
"""The most characters of code to put inside a sentence. Longer code gets a fence."""

_LEADING_IMPORTS = re.compile(r"\A(?:(?:import|from) [\w., ]+\n+)+(?=.)")
# Short names that a record's code may use without an import, and what a page writes for them.
_IN_FULL = {"F": "{}.nn.functional", "nn": "{}.nn", "inf": "math.inf", "nan": "math.nan"}
_IMPORTS = {"math": "import math", "np": "import numpy as np"}
_MODULE_USE = re.compile(rf"\b(?:{'|'.join(_IMPORTS)})\.")
_SHORT_NAME = re.compile(rf"(?<![\w.])(?:{'|'.join(_IN_FULL)})\b")


def self_contained(example: Example, phrases: Phrases) -> Example:
    """The example with full names and imports, and with its setup moved into both halves.

    A setup that uses no torch, or that cannot be converted to Paddle, stays above the halves.
    """
    setup, torch, paddle = map(_trimmed, (example.setup, example.torch, example.paddle))
    if torch and paddle:
        setup, torch, paddle = _with_inputs(setup, torch, paddle, phrases)
    else:
        setup, torch = "", "\n".join(filter(None, [setup, torch]))
    setup = _with_imports(with_full_names(setup, "torch"), "")
    return example._replace(
        setup=setup,
        torch=_with_imports(with_full_names(torch, "torch", setup), setup),
        paddle=_with_imports(with_full_names(paddle, "paddle", setup), setup),
    )


def example_code(example: Example, phrases: Phrases) -> str:
    halves = {"torch": example.torch, "paddle": example.paddle}
    parts = [
        f"# {phrases(f'markdown.{side}-half')}\n{code}"
        for side, code in halves.items()
        if code and code.strip()
    ]
    return "\n\n".join(filter(None, [example.setup, *parts, _trimmed(example.code)]))


def _with_inputs(setup: str, torch: str, paddle: str, phrases: Phrases) -> tuple[str, str, str]:
    """Return the setup and both halves, with the setup moved into the halves where possible."""
    if not setup:
        return "", torch, paddle
    converted = converted_setup(setup)
    if not converted.apis:
        return setup, torch, paddle
    if converted.code is not None:
        return "", _after_imports(setup, torch), _after_imports(converted.code, paddle)
    comment = f"# {phrases('markdown.torch-inputs')}"
    return setup if comment in setup else f"{comment}\n{setup}", torch, paddle


def _after_imports(inputs: str, half: str) -> str:
    rest = _LEADING_IMPORTS.sub("", half)
    return f"{half.removesuffix(rest)}{inputs}\n{rest}"


def _with_imports(half: str, setup: str) -> str:
    tree = parse_module(half) if _MODULE_USE.search(half) else None
    if tree is None:
        return half
    missing = names_in(tree) - _defined_names(tree) - _defined_names(parse_module(setup))
    return "".join(f"{line}\n" for name, line in _IMPORTS.items() if name in missing) + half


def with_full_names(code: str, framework: str, earlier: str = "") -> str:
    """Expand short names, as `F.relu` to `paddle.nn.functional.relu`.

    A name that `code` or the `earlier` code defines is left alone.
    """
    is_candidate = not code[:1].isspace() and _SHORT_NAME.search(code)
    tree = parse_module(code) if is_candidate else None
    if tree is None:
        return code
    defined = _defined_names(tree) | _defined_names(parse_module(earlier))
    in_full = {
        name: full.format(framework) for name, full in _IN_FULL.items() if name not in defined
    }
    return with_names_replaced(code, tree, in_full)


def _defined_names(tree: ast.Module | None) -> set[str]:
    if tree is None:
        return set()
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.alias))
    return {*own_names(tree), *(alias.asname or alias.name for alias in imports)}


def _trimmed(code: str | None) -> str:
    return "\n".join(line.rstrip() for line in (code or "").splitlines()).strip("\n")


def fence_for(code: str) -> str:
    """A run of backticks long enough that no line of the code seems to close the fence."""
    looks_closed = any(AFTER_FENCE.match(line.strip()) for line in code.split("\n"))
    return backticks_around(code, 3 + looks_closed)


def fenced(code: str) -> str:
    """The code as a Markdown code block, for text that will go through `escape_paragraphs`."""
    return f"```python\n{code}\n```"
