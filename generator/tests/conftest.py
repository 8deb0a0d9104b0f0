import os
from pathlib import Path

import pytest
from hypothesis import settings

from support import REPOSITORY, Workspace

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
