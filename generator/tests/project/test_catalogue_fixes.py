"""What the packaged records make of calls that the probes do not make up."""

import json

import pytest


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
        ("x.min(y)", "promoting(paddle.compat.min)(x, y)"),
        ("torch.einsum('i,j->ij', n, x)", "einsum_like_torch('i,j->ij', n, x)"),
        ("torch.linalg.vector_norm(x)", "in_float64(paddle.linalg.vector_norm)(x)"),
    ],
)
def test_the_fix_is_offered(project, call, fixed):
    assert fixed in answers(project, call)[1]
