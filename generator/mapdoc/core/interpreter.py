"""Finding the Python that has torch and Paddle. mapdoc itself never imports them."""

import os
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path

from mapdoc.core.errors import CannotRun

_PROJECT_INTERPRETERS = (".venv-frameworks/bin/python", ".venv-frameworks/Scripts/python.exe")

HOW_TO_GET_FRAMEWORKS = (
    "Install torch and paddlepaddle there, or name an interpreter that has them with `--python`."
)
# Makes mapdoc importable without adding its parent folder to `sys.path`, since that folder may hold
# packages built for another Python.
_IMPORT_MAPDOC = """
import sys, types
sys.path = list(filter(None, sys.path))
sys.modules["mapdoc"] = package = types.ModuleType("mapdoc")
package.__path__ = [sys.argv.pop(1)]
"""


def add_python_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--python",
        help="an interpreter with torch and Paddle "
        "(default: $MAPDOC_PYTHON, then the project's .venv-frameworks, then this one)",
    )


def find_interpreter(root: Path, chosen: str | None = None) -> str:
    """The path of the Python to run the frameworks in, chosen as the help of `--python` says.

    Symbolic links are not resolved, since a virtual environment's `python` is a link.
    """
    chosen = chosen or os.environ.get("MAPDOC_PYTHON")
    if not chosen:
        return _interpreter_in(root) or sys.executable
    found = shutil.which(os.path.expanduser(chosen))
    if found is None:
        raise CannotRun(f"`{chosen}` is not a program. Name a Python that has torch and Paddle.")
    return os.path.abspath(found)


def interpreter_of_clone() -> str | None:
    """The frameworks' Python in the clone that holds mapdoc's `.venv` or its source, if any."""
    return _interpreter_in(Path(sys.prefix).parent) or _interpreter_in(Path(__file__).parents[3])


def _interpreter_in(root: Path) -> str | None:
    own = (root / path for path in _PROJECT_INTERPRETERS)
    return next((str(python) for python in own if python.exists()), None)


def worker_command(python: str, module: str, function: str) -> list[str]:
    """The command that calls one of mapdoc's functions in a Python that does not have mapdoc."""
    script = f"{_IMPORT_MAPDOC}from {module} import {function}\n{function}()\n"
    return [python, "-c", script, str(Path(__file__).parents[1])]
