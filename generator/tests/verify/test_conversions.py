"""What a record says beyond its table: recipes, conditions, remedies and its own first calls."""

import json

import pytest

from mapdoc.catalogue.load import load_by_name
from mapdoc.records.project import Project
from mapdoc.views.calls import sample_example

pytestmark = pytest.mark.frameworks

RECIPE = "api: %s\nsignature: (input, other)\nrecipe: %s"
# A library whose `g` notes the form of each call. Three of its parameters have moved.
SPY = """
def f(input, a=1, b=1, c=1):
    return input

def g(*positional, **keywords):
    with open(%r, "a") as calls:
        print(len(positional), list(keywords), file=calls)
    return positional[0] if positional else keywords["x"]
"""
SPIED = """api: spy.f
signature: (input, a=1, b=1, c=1)
paddle: {api: spy.g, signature: "(x, q=1, r=1, p=1)"}
params: [{torch: input, paddle: x}, {torch: a, paddle: p}, {torch: b, paddle: q},
  {torch: c, paddle: r}]
probe: {calls: ["spy.f(sample(2))"]}"""
DIVIDEND = "x = torch.tensor([-5.0]); y = torch.tensor([3.0])"
MOD = {"setup": DIVIDEND, "torch": "torch.fmod(x, y)", "paddle": "paddle.mod(x, y)"}
ROUND = {"setup": DIVIDEND, "torch": "x.round(decimals=1)", "paddle": "x + 1"}
NAMED = {**MOD, "torch": "list(map(torch.fmod, x, y))[0].reshape(1)"}
# The caveat's keys, and the finding that they give.
CAVEATS = [
    ({"remedy": "x - (x / y).trunc() * y"}, None),
    ({"remedy": "paddle.mod(x, y)"}, "remedy-differs"),
    ({"remedy": "paddle.fmod_of(x, y)"}, "remedy-differs"),
    ({"if": "(input < 0).any() and out is None"}, None),
    ({"if": "input.ndim == 2"}, "condition-unmet"),
    ({"if": "out is not None"}, "condition-unmet"),
    ({"if": "other.no_such_member"}, "condition-unmet"),
    ({"if": "input.ndim == 1", "example": ROUND}, "condition-unmet"),
    ({"if": "not called"}, "condition-unmet"),
    ({"if": "not called", "example": NAMED}, None),
    ({"if": "input is not None", "example": NAMED}, "condition-unmet"),
]


def with_caveats(head, caveats):
    return head + "\ncaveats:\n" + "".join(f"  - {json.dumps(caveat)}\n" for caveat in caveats)


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()
    project.record(RECIPE % ("torch.xlogy", "input * paddle.log(other)"))
    project.record(RECIPE % ("torch.hypot", "input + other"))
    caveats = [{"note": "甲。", "example": MOD, **keys} for keys, _ in CAVEATS]
    project.record(with_caveats("api: torch.fmod\nsignature: (input, other, *, out=None)", caveats))
    met = {"note": "甲。", "example": ROUND, "if": "decimals > 0 and self.ndim == 1"}
    project.record(with_caveats("api: torch.Tensor.round\nsignature: (decimals=0)", [met]))
    rows = "params: [{torch: size, paddle: shape}, {paddle: dtype, set: self.dtype}]"
    project.pair("torch.Tensor.new_ones", "(size)", "paddle.ones", "(shape, dtype=None)", rows)
    calls = "probe: {calls: ['torch.roll(signed(5), 7, dims=0)']}"
    project.pair("torch.roll", "(input, shifts, dims=None)", "paddle.tile", "(x, n, m=None)", calls)
    project.pair("torch.bmm", "(input, mat2)", "paddle.bmm", "(x, y)")
    project.pair("torch.neg", "(input)", "paddle.neg", "(x)", "probe: {calls: [torch.neg(y)]}")
    project.output = project.verify("*", expect=1).stdout
    return project


def ordinary(project, api):
    return [found for found in project.differences(api) if found["inputs"] == "ordinary"]


def test_a_recipe_is_probed_as_a_table_is(ran):
    assert ran.evidence("torch.xlogy")["calls"] > 20
    assert not [found for found in ordinary(ran, "torch.xlogy") if found["kind"] == "value"]
    first = ran.differences("torch.hypot")[0]
    assert first["kind"] == "value"
    assert first["paddle_code"] == "paddle.to_tensor([[0.9]]) + paddle.to_tensor([[0.6]])"


@pytest.mark.parametrize("place", range(len(CAVEATS)))
def test_a_remedy_must_agree_and_an_example_must_meet_its_condition(ran, place):
    lines = [line for line in ran.output.splitlines() if f"torch.fmod.yaml:{place + 4}:" in line]
    rule = CAVEATS[place][1]
    assert [line.split(": ")[1] for line in lines] == ([f"verify/{rule}"] if rule else [])


def test_a_record_with_such_a_finding_gets_no_evidence_to_hide_behind(ran):
    assert not (ran.root / "mappings/_observed/torch/torch.fmod.json").exists()
    assert ran.evidence("torch.Tensor.round")["caveats"][0]["outcome"] == "differs"


def test_a_value_that_is_set_may_read_the_receiver(ran):
    assert ran.evidence("torch.Tensor.new_ones")["dtypes"]["float64"] == "both"
    assert ordinary(ran, "torch.Tensor.new_ones") == []


def test_probes_start_from_the_records_calls_or_else_the_packaged_ones(ran):
    assert ", 7, dims=0)" in ran.differences("torch.roll")[0]["torch_code"]
    assert ran.evidence("torch.bmm")["calls"] > 10
    assert "verify/probe-input: In `probe.calls`, `torch.neg(y)` raises NameError" in ran.output


def test_the_call_that_a_page_shows_is_among_those_run(new_project):
    project = new_project()
    project.write("lib/spy.py", SPY % str(project.root / "calls"))
    project.record(SPIED)
    mapping = load_by_name(Project(project.root), "spy.f")[0]
    assert (
        sample_example(mapping, *mapping.variants).paddle == "result = spy.g(input, p=a, q=b, r=c)"
    )
    project.mapdoc(
        "verify",
        "--python",
        project.python,
        env={"PYTHONPATH": str(project.root / "lib")},
        expect=0,
    )
    assert "1 ['p', 'q', 'r']" in project.read("calls").splitlines()
