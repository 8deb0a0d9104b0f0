"""What the packaged records make of calls that the probes do not make up."""

import json
import subprocess

import pytest

from support import REPOSITORY

SHIM_CHECKS = """
import runpy, sys
import numpy as np, paddle, torch

shims = runpy.run_path(sys.argv[1])
x, y = np.float32([[1, np.nan], [4, 2]]), np.float32([3, 0])
q = np.random.default_rng(0).normal(size=(2, 2, 3, 5, 8)).astype("float32")
P, T = paddle.to_tensor, torch.tensor

smaller = shims["nan_as_extreme"](paddle.compat.min)(P(x), P(y))
np.testing.assert_equal(smaller.numpy(), [[1, np.nan], [3, 0]])
larger = shims["promoting"](paddle.compat.max)(P([1, 2]), P([1.5, 0.5]))
assert larger.tolist() == [1.5, 2.0]
rows = shims["in_32_bits"](paddle.compat.max)(P([[True, False], [False, False]]), dim=1)
assert rows.values.tolist() == [True, False]
attended = shims["attention_like_torch"](P(q), P(q), P(q))
wanted = torch.nn.functional.scaled_dot_product_attention(T(q), T(q), T(q))
np.testing.assert_allclose(attended.numpy(), wanted.numpy(), atol=1e-5)
"""


def answers(project, call):
    """The converted call, and each fix that is offered for it."""
    (project.root / "mappings").rmdir()
    answer = json.loads(project.mapdoc("show", call, "--format=json").stdout)
    offered = [caveat["paddle"] for caveat in answer["caveats"] if caveat["applies"] == "maybe"]
    return answer["call"]["paddle"], offered


@pytest.mark.parametrize(
    ("call", "converted"),
    [
        (
            "nn.BatchNorm2d(3, momentum=None)",
            "batch_norm_class_like_torch(paddle.nn.BatchNorm2D)(3, momentum=None)",
        ),
        ("nn.BatchNorm2d(3, momentum=0.01)", "paddle.nn.BatchNorm2D(3, momentum=0.99)"),
        ("nn.Embedding(5, 3, padding_idx=0)", "paddle.nn.Embedding(5, 3, padding_idx=0)"),
        ("x.to(torch.uint16)", "x.to(paddle.uint16)"),
        ("x.view(np.int64(2), -1)", "x.view([int(np.int64(2)), -1])"),
        ("torch.full((2,), np.int64(3))", "paddle.full((2,), np.int64(3), dtype='int64')"),
    ],
)
def test_the_call_converts(project, call, converted):
    assert answers(project, call)[0] == converted


@pytest.mark.parametrize(
    ("call", "fixed"),
    [
        ("F.embedding(x, w, padding_idx=0)", "embedding_with_padding_row(x, w, padding_idx=0)"),
        ("nn.Embedding(5, 3, padding_idx=0)", "EmbeddingWithPaddingRow(5, 3, padding_idx=0)"),
        ("torch.mm(input=a.long(), mat2=b)", "exact_on_integers(paddle.mm)(a.long(), b)"),
        ("x.min(y)", "promoting(paddle.compat.min)(x, y)"),
        ("torch.einsum('i,j->ij', n, x)", "einsum_like_torch('i,j->ij', n, x)"),
        ("torch.linalg.vector_norm(x)", "in_float64(paddle.linalg.vector_norm)(x)"),
    ],
)
def test_the_fix_is_offered(project, call, fixed):
    assert fixed in answers(project, call)[1]


@pytest.mark.frameworks
def test_shims_take_other_overloads_and_ranks(frameworks_python):
    command = [frameworks_python, "-c", SHIM_CHECKS, REPOSITORY / "mappings" / "_shims.py"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
