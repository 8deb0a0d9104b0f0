import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from support import REPOSITORY, Workspace

SHIPPED_FOLDERS = ["generator/mapdoc", "templates", "site", "mappings"]
SHIPPED_FILES = [
    ".gitignore",
    ".pre-commit-hooks.yaml",
    "README.md",
    "pyproject.toml",
]

settings.register_profile("quick", derandomize=True, max_examples=150, deadline=None, database=None)
settings.register_profile("fuzz", max_examples=100_000, deadline=None, database=None)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture
def project(tmp_path):
    """An empty project, in a folder whose name has a space and Chinese in it."""
    root = tmp_path / "我的 project"
    (root / "mappings").mkdir(parents=True)
    return Workspace(root)


@pytest.fixture(scope="session")
def shared():
    """The folder with upstream's pages and rules, which is not part of the repository."""
    folder = Path(os.environ.get("MAPDOC_SHARED", REPOSITORY.parent / "shared"))
    if not (folder / "upstream").is_dir():
        pytest.skip("upstream's material is absent; name its folder in MAPDOC_SHARED")
    return folder


@pytest.fixture(scope="session")
def frameworks_python():
    """An interpreter that has torch and Paddle."""
    default = REPOSITORY / ".venv-frameworks/bin/python"
    python = Path(os.environ.get("MAPDOC_PYTHON", default))
    if not python.exists():
        pytest.skip("torch and Paddle are not installed; `make verify` installs them")
    return str(python)


@pytest.fixture
def published(tmp_path):
    """What mapdoc is installed from, copied out of this work tree into a repository of its own."""
    repository = Workspace(tmp_path / "mapdoc")
    leftovers = shutil.ignore_patterns("__pycache__", "_build")
    for name in SHIPPED_FOLDERS:
        shutil.copytree(REPOSITORY / name, repository.root / name, ignore=leftovers)
    for name in SHIPPED_FILES:
        shutil.copy(REPOSITORY / name, repository.root / name)
    repository.start_history()
    return repository
