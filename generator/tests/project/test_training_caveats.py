"""Differences that probes miss, since they start from equal weights and follow float results."""

import json

import pytest


def notes_met(project, call):
    project.write("model.py", f"import torch\n\ndef run(x: torch.Tensor, labels):\n    {call}\n")
    uses = json.loads(project.mapdoc("scan", "model.py", "--format=json", expect=None).stdout)
    return " ".join(warning["note"] for use in uses for warning in use["warnings"])


@pytest.fixture
def outside(project):
    """A folder that is no project, so the packaged catalogue answers."""
    (project.root / "mappings").rmdir()
    return project


@pytest.mark.parametrize(
    ("call", "advice", "applies"),
    [
        ("torch.nn.Linear(1024, 4)", "uniform_", True),
        ("torch.nn.Linear(8, 8)", "uniform_", False),
        ("torch.nn.LazyLinear(4)", "uniform_", True),
        ("torch.nn.Bilinear(8, 8, 2)", "uniform_", True),
        ("x.long()", "detach()", True),
        ("x.bool()", "detach()", True),
        ("x.to(torch.uint8)", "detach()", True),
        ("x.type(torch.int32)", "detach()", True),
        ("x.type_as(labels)", "detach()", True),
        ("x.to(torch.float64)", "detach()", False),
        ("x.to('cpu')", "detach()", False),
    ],
)
def test_scan_gives_the_remedy_where_the_caveat_applies(outside, call, advice, applies):
    assert (advice in notes_met(outside, call)) is applies


@pytest.mark.parametrize("api", ["torch.nn.Linear", "torch.Tensor.long"])
def test_the_page_does_not_read_verified(outside, api):
    answer = json.loads(outside.mapdoc("show", api, "--format=json").stdout)
    assert (answer["status"], answer["badge"]) == ("differs", "exceptions")
