"""Finding the Python that has torch and Paddle. mapdoc itself never imports them."""

import os
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path

from mapdoc.errors import CannotRun

_OWN_ENVIRONMENT = (".venv-frameworks/bin/python", ".venv-frameworks/Scripts/python.exe")

HOW_TO_GET_FRAMEWORKS = (
    "Install torch and paddlepaddle there, or name an interpreter that has them with `--python`."
)


def add_python_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--python",
        help="an interpreter with torch and Paddle "
        "(default: $MAPDOC_PYTHON, then the project's .venv-frameworks, then this one)",
    )


def find_interpreter(root: Path, chosen: str | None = None) -> str:
    """An absolute path. Links are kept, since a virtual environment's `python` is one."""
    chosen = chosen or os.environ.get("MAPDOC_PYTHON")
    if not chosen:
        own = (root / path for path in _OWN_ENVIRONMENT)
        return next((str(python) for python in own if python.exists()), sys.executable)
    found = shutil.which(os.path.expanduser(chosen))
    if found is None:
        raise CannotRun(f"`{chosen}` is not a program. Name a Python that has torch and Paddle.")
    return os.path.abspath(found)
