"""Differences that probes miss, since they start from equal weights and follow float results."""

import json

import pytest


def remedies_offered(project, call, *options):
    project.write("model.py", f"import torch\n\ndef run(x: torch.Tensor, labels):\n    {call}\n")
    result = project.mapdoc("scan", "model.py", "--format=json", *options, expect=None)
    uses = json.loads(result.stdout)
    warnings = (warning for use in uses for warning in use["warnings"])
    return [warning["paddle"] or warning["remedy"] for warning in warnings]


@pytest.fixture
def outside(project):
    """A folder that is no project, so the packaged catalogue answers."""
    (project.root / "mappings").rmdir()
    return project


@pytest.mark.parametrize(
    ("call", "remedy"),
    [
        ("torch.nn.Linear(1024, 4)", "redrawn_like_torch(paddle.compat.nn.Linear(1024, 4))"),
        ("torch.nn.LazyLinear(4)", "uniform_"),
        ("torch.nn.Bilinear(8, 8, 2)", "redrawn_like_torch(paddle.nn.Bilinear(8, 8, 2), 8)"),
    ],
)
def test_scan_gives_the_remedy_where_the_caveat_applies(outside, call, remedy):
    assert any(remedy in offered for offered in remedies_offered(outside, call))


@pytest.mark.parametrize(
    ("cast", "remedy"),
    [
        ("long()", "{}.detach().long()"),
        ("bool()", "{}.detach().bool()"),
        ("to(torch.uint8)", "detached_if_integer({}.to(paddle.uint8))"),
        ("type(torch.int32)", "detached_if_integer({}.astype(paddle.int32))"),
        ("type_as(labels.long())", "detached_if_integer({}.type_as(labels.long()))"),
    ],
)
def test_a_cast_gets_its_remedy_by_default_only_where_floats_flow_in(outside, cast, remedy):
    assert remedy.format("x") in remedies_offered(outside, f"x.{cast}", "--all")
    assert remedies_offered(outside, f"x.{cast}") == []
    assert remedy.format("y") in remedies_offered(outside, f"y = x.round(); y.{cast}")


@pytest.mark.parametrize("call", ["x.to(torch.float64)", "x.to('cpu')"])
def test_scan_gives_no_warning_where_it_does_not(outside, call):
    assert remedies_offered(outside, call, "--all") == []


def test_a_square_layer_hears_only_of_a_later_test_of_its_type(outside):
    (remedy,) = remedies_offered(outside, "torch.nn.Linear(8, 8)", "--all")
    assert remedy.startswith("result = isinstance(")
    assert remedies_offered(outside, "torch.nn.Linear(8, 8)") == []


@pytest.mark.parametrize("api", ["torch.nn.Linear", "torch.Tensor.long"])
def test_the_page_does_not_read_verified(outside, api):
    answer = json.loads(outside.mapdoc("show", api, "--format=json").stdout)
    assert (answer["status"], answer["badge"]) == ("differs", "exceptions")
