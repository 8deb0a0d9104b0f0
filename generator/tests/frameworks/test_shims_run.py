"""Cases of the packaged shims that no probe or example reaches."""

import subprocess

import pytest

from mapdoc.catalogue.load import packaged_project
from mapdoc.records.shims import shims_needed, source_of

pytestmark = pytest.mark.frameworks

SCRIPT = """
import pickle

scalar, vector = (paddle.create_parameter(shape, "float32") for shape in ([], [3]))
fill = writing_through(paddle.nn.init.constant_)
fill(scalar.data, 2.0)
fill(vector[1], 3.0)
assert (scalar.item(), vector[1].item()) == (2.0, 3.0)

found = max_like_torch(paddle.to_tensor([[1.0, 5.0]]), 1)
assert (found.values.tolist(), found.indices.tolist()) == ([5.0], [1])
assert pickle.loads(pickle.dumps(type(found))) is type(found)
"""


def test_scalars_are_filled_and_named_results_can_be_pickled(frameworks_python):
    shims = [*packaged_project().glossary.shims.values()]
    source = source_of(shims_needed(shims, ["writing_through", "max_like_torch"]))
    subprocess.run([frameworks_python, "-c", source + SCRIPT], check=True)
