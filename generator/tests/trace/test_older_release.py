"""`trace` on the real Paddle, posing as 3.0 with some of what that release lacks taken away."""

import os

import pytest

pytestmark = pytest.mark.frameworks

OLDER_PADDLE = """
from importlib.util import find_spec

if find_spec("paddle"):
    import paddle

    paddle.__version__ = "{version}"
    del paddle.compat, paddle.nn.Conv1d, paddle.cat, paddle.Tensor.view
"""
PROGRAM = """
    import torch
    import torch.nn.functional as F
    from torch import nn

    torch.manual_seed(0)
    x = nn.Linear(4, 4)(torch.randn(2, 4, 4))
    x = nn.Conv1d(4, 4, 1)(torch.cat([x, x]))
    nn.MultiheadAttention(4, 2)(x, x, x)
    F.cross_entropy(x.view(-1, 4)[:2], torch.tensor([0, -100]))
    slow = torch.optim.RMSprop([w := nn.Parameter(torch.ones(3))], eps=0.5)
    w.sum().backward()
    slow.step()
"""


def posing_as(traced, version):
    """The environment in which the frameworks' Paddle poses as `version`."""
    folder = traced.write("older/sitecustomize.py", OLDER_PADDLE.format(version=version)).parent
    paths = [str(folder), os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, paths))}


@pytest.fixture(scope="module")
def older(new_traced):
    traced = new_traced()
    traced.trace(PROGRAM, expect=1, env=posing_as(traced, "3.0.0"))
    return traced


def test_older_spellings_are_replayed_and_a_transposed_weight_is_paired(older):
    assert [row["api"].rpartition(".")[2] for row in older.rows] == ["cross_entropy", "RMSprop"]
    assert "were not replayed: 1." in older.said


def test_a_call_that_needs_a_newer_release_says_so(older):
    assert "torch.nn.MultiheadAttention  train.py:9  Paddle 3.3.1" in older.said


def test_a_fix_is_written_for_the_release(older):
    (row,) = older.at("cross_entropy")
    assert "x.reshape((-1, 4))[:2], paddle.to_tensor([0, -100])" in row["paddle"]


def test_a_caveat_whose_fix_needs_a_newer_release_is_still_the_cause(older):
    (row,) = older.at("RMSprop")
    assert row["paddle"] is None and "`eps`" in row["note"]


@pytest.mark.parametrize(
    ("form", "installed", "written_for"),
    [("text", "3.0.1", "3.0.0"), ("markdown", "3.2.2", "3.2.2"), ("html", "0.0.0", "3.3.1")],
)
def test_the_report_opens_with_the_release(traced, form, installed, written_for):
    traced.write("train.py", "import torch\ntorch.ones(2)")
    options = ("--python", traced.python, "--lang=en", "--format", form)
    report = traced.mapdoc("trace", *options, "train.py", env=posing_as(traced, installed)).stdout
    opening = report.partition("Calls were replayed on")[2].splitlines()[0]
    assert installed in opening and written_for in opening.partition("writes them for")[2]
    assert report.index(opening) < report.index("A trace never sees")
