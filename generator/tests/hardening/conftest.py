import subprocess
import sys

import pytest

RECORD = """\
api: torch.f
signature: (a)
paddle:
  api: paddle.f
  signature: (x)
params:
  - torch: a
    paddle: x
    note: {note}
"""


@pytest.fixture
def record_with():
    """The text of a clean record, given how its one note, on line 9, is written."""
    return lambda note="输入。": RECORD.format(note=note)


@pytest.fixture
def constrained(project):
    """Run mapdoc under 1 GB of memory, after some Python that may make its life harder."""

    def run(*arguments, after=""):
        script = (
            "import os, resource, sys\n"
            "memory = resource.getrlimit(resource.RLIMIT_AS)\n"
            "resource.setrlimit(resource.RLIMIT_AS, (10**9, memory[1]))\n"
            f"{after}\n"
            "from mapdoc.cli import main\n"
            "sys.exit(main())"
        )
        result = subprocess.run(
            [sys.executable, "-B", "-c", script, *arguments],
            cwd=project.root,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run
