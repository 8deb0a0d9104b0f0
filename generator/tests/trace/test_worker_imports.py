"""A worker runs in the frameworks' interpreter, which may be older than ours and lack PyYAML."""

import os
import pickle
import subprocess
import sys
from collections import defaultdict

from mapdoc.catalogue.load import packaged_project
from mapdoc.core.interpreter import worker_command
from mapdoc.reading.reference import Reference
from mapdoc.trace.dispatch import _job
from mapdoc.trace.log import Sample

IN_THE_WORKER = """
import ast, pickle, sys
from unittest.mock import MagicMock

def main():
    sys.modules.update(torch=MagicMock(), paddle=MagicMock(), numpy=MagicMock(), yaml=None)
    import mapdoc.trace.worker
    from mapdoc.trace.converted import conversion_of

    job = pickle.load(sys.stdin.buffer)
    print(ast.unparse(conversion_of(job, job.samples[0].call, (), ()).tree))
"""


def test_it_converts_for_a_release_without_pyyaml(tmp_path):
    """It runs on the Python that $PYTHON_3_10 names, if any. The frameworks are stand-ins."""
    (tmp_path / "trial.py").write_text(IN_THE_WORKER, "utf-8")
    sample = Sample(None, "torch.nn.Linear", "torch.nn.Linear(2, 3, bias=False)")
    job = _job(Reference(packaged_project()), "3.0.0", [sample], *[defaultdict(list)] * 2)
    done = subprocess.run(
        worker_command(os.environ.get("PYTHON_3_10", sys.executable), "trial", "main"),
        input=pickle.dumps(job),
        capture_output=True,
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
    )
    assert done.stdout.strip() == b"paddle.nn.Linear(2, 3, bias_attr=False)", done.stderr.decode()
