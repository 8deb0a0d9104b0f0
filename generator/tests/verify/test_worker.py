"""The worker runs in the frameworks' interpreter, which may be older than ours."""

import os
import pickle
import subprocess

import pytest

from mapdoc.catalogue.load import packaged_mapping
from mapdoc.catalogue.plan import plan_of
from mapdoc.core.interpreter import worker_command
from mapdoc.running import pool  # noqa: F401  It teaches pickle a record's tables.
from mapdoc.verify.selection import job_of
from support import REPOSITORY

PACKAGE = REPOSITORY / "generator/mapdoc"
FILES = [*PACKAGE.glob("running/*.py"), *PACKAGE.glob("verify/probes/*.py")]
MODULES = [".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts) for file in FILES]
IN_THE_WORKER = f"""
import ast, importlib, pickle, sys
from unittest.mock import MagicMock

def main():
    assert sys.version_info[:2] == (3, 10)
    sys.modules.update(torch=MagicMock(), paddle=MagicMock())
    for module in {MODULES}:
        importlib.import_module(module)
    from mapdoc.conversion.call import convert_call

    real = pickle.load(sys.stdin.buffer).plan.real
    call = ast.parse("torch.nn.BatchNorm2d(8, momentum=0.01)", mode="eval").body
    print(convert_call(real, call).code)
"""


@pytest.mark.skipif(
    "PYTHON_3_10" not in os.environ, reason="$PYTHON_3_10 names no Python with NumPy"
)
def test_it_imports_and_converts_on_python_3_10(tmp_path):
    """The frameworks are stand-ins here, so this says nothing of running them."""
    (tmp_path / "trial.py").write_text(IN_THE_WORKER, "utf-8")
    real = packaged_mapping("torch.nn.BatchNorm2d")
    done = subprocess.run(
        worker_command(os.environ["PYTHON_3_10"], "trial", "main"),
        input=pickle.dumps(job_of(plan_of(real.api, real))),
        env={"PYTHONPATH": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
    )
    assert b"(8, momentum=0.99)" in done.stdout, done.stderr.decode()
