"""Examples as imported pages have them: with undefined inputs, or only building a layer."""

import json

import pytest

pytestmark = pytest.mark.frameworks

EXAMPLES = {
    "torch.abs": ("torch.abs(input, out=y)", "paddle.assign(paddle.abs(x), y)"),
    "torch.ge": ("torch.ge(x, y, out=z)", "paddle.assign(paddle.greater_equal(x, y), z)"),
    "torch.nn.Linear": ("m = nn.Linear(2, 4, bias=False)", "m = nn.Linear(2, 4, bias_attr=False)"),
    "torch.nn.LazyLinear": ("nn.LazyLinear(4, False)", "nn.Linear(in_features, 4, None, False)"),
    "torch.sin": ("x = torch.sin(x)", "x = paddle.cos(x)"),
    "torch.nn.ELU": ("torch.nn.ELU(0.5)", "paddle.nn.ELU()"),
    "torch.tan": ("torch.tan(torch.ones(1))", "paddle.tan(typo)"),
    "torch.addmv": ("torch.addmv(a, mat, vec)", "a + paddle.mv(mat, vec)"),
    "torch.save": ("torch.save(x, 'saved')", "paddle.save(x, 'saved')"),
}


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()
    for api, (torch, paddle) in EXAMPLES.items():
        project.record(f"api: {api}\nexamples: {json.dumps([{'torch': torch, 'paddle': paddle}])}")
    return project, project.verify(expect=1).stdout


def test_inputs_are_supplied_and_layers_called(ran):
    outcomes = [ran[0].evidence(api)["examples"][0]["outcome"] for api in EXAMPLES]
    assert outcomes == [*["agrees"] * 4, "differs", "differs", "fails", "skipped", "skipped"]


def test_a_finding_tells_what_was_supplied(ran):
    assert "given:  x = torch.rand(3, 3)" in ran[1]
    assert "given:  layer_input = (torch.randn(2, 3),)" in ran[1]
    assert "3 findings." in ran[1]


def test_the_rest_is_said_once_and_never_counts_as_checked(ran):
    project, output = ran
    assert output.count("not runnable") == 1
    assert "2 examples not runnable, and so not checked, in torch.addmv, torch.save." in output
    assert project.evidence("torch.save")["status"] == "unchecked"
