"""How real results are judged, and which of them a caveat explains."""

import json

import pytest

pytestmark = pytest.mark.frameworks

# The outcome of each pair of halves. `{0}` is the half's own framework.
PAIRS = {
    ("{0}.tensor([-1e9, 2, 3])", "{0}.tensor([-1e9, -1000, -1500])"): "differs",
    ("{0}.tensor([1e-7])", "{0}.tensor([9e-7])"): "differs",
    ("{0}.tensor([1, 1e-7])", "{0}.tensor([1, 9e-7])"): "differs",
    ("1e-12", "9e-12"): "differs",
    ("{0}.tensor([1.0]).double()", "{0}.tensor([1.0]).double() + 1e-5"): "differs",
    ("{0}.tensor([1.0, 0.0])", "{0}.tensor([1.000001, 1e-7])"): "agrees",
    ("{0}.bernoulli({0}.tensor(0.1))", "{0}.bernoulli({0}.tensor(0.9))"): "differs",
    ("{0}.normal(0.0, 1.0, [1])", "{0}.normal(0.0, 0.6, [1])"): "differs",
    ("{0}.normal(0.0, 1.0, [40])", "{0}.normal(0.0, 0.6, [40])"): "differs",
    ("{0}.normal(0.0, 1.0, [40])", "{0}.normal(0.0, 1.0, [40])"): "agrees",
    ("{0}.bernoulli({0}.tensor([0.2, 0.8]))", "{0}.bernoulli({0}.tensor([0.8, 0.2]))"): "differs",
    ("F.dropout2d({0}.ones(1, 2, 9, 9), 0.3)", "F.dropout2d({0}.ones(1, 2, 9, 9), 0.3)"): "agrees",
    ("{0}.ones(1), object()", "{0}.ones(1), object()"): "fails",
}
KINDS = {
    ("{0}.arange(6).reshape(2, 3)", "{0}.arange(6).flip(0).reshape(3, 2)"): "value",
    ("{0}.arange(6).reshape(2, 3)", "{0}.arange(6)"): "shape",
    ("{0}.ones(1)", "None"): "value",
}


def example(halves):
    return {"torch": halves[0].format("torch"), "paddle": halves[1].format("paddle")}


def shown(values):
    return {"setup": f"x = torch.tensor({values})", "torch": "{api}", "paddle": "paddle.abs(x) + 1"}


# Each of these leaves a positive number as it is, so `paddle.abs` is wrong for the negative alone.
# The caveats, and whether a difference is left unexplained.
REAL_ONLY = "recipe: 'input%s if input.is_complex() else paddle.abs(input)'\n"
OF_COMPLEX = {"conj": ".conj()", "conj_physical": ".conj()", "real": ".real()"}
SHOWN = {"example": shown([-1.0])}
CAVEATS = {
    "clone": ([], True),
    "positive": ([{"inputs": ["negative"], **SHOWN}], False),
    "conj_physical": ([{"if": "(input < 0).any()", **SHOWN}], False),
    "real": ([{"if": "(input < 0).any() and input.numel() == 1", **SHOWN}], True),
    "conj": ([{}, {"inputs": ["negative"]}, {"namesake": "paddle.f", **SHOWN}], True),
    "resolve_conj": ([SHOWN], False),
    "resolve_neg": ([{"inputs": ["nan"], "example": shown("[-1.0, nan]")}], True),
}


@pytest.fixture(scope="module")
def judged(new_project):
    project = new_project()
    examples = [example(halves) for halves in (*PAIRS, *KINDS)]
    project.record(f"api: torch.pairs\nexamples: {json.dumps(examples)}")
    for name, (caveats, _) in CAVEATS.items():
        text = json.dumps([{"note": "不同。", **caveat} for caveat in caveats], ensure_ascii=False)
        rest = f"caveats: {text.replace('{api}', f'torch.{name}(x)')}" * bool(caveats)
        recipe = REAL_ONLY % OF_COMPLEX.get(name, "")
        project.pair(f"torch.{name}", "(input)", "paddle.abs", "(x)", recipe + rest)
    halves = "examples: [{torch: '%s(torch.ones(1))', paddle: paddle.ones(1)}]"
    project.record(f"api: torch.abs\nstate: removable\n{halves % 'torch.abs'}")
    project.record(f"api: torch.dropped\n{halves % 'torch.dropped'}")
    project.output = project.verify(expect=1).stdout
    return project


def test_different_results_are_never_called_equal(judged):
    runs = judged.evidence("torch.pairs")["examples"]
    assert dict(zip(PAIRS, (run["outcome"] for run in runs), strict=False)) == PAIRS
    assert [run["kind"] for run in runs[len(PAIRS) :]] == list(KINDS.values())


@pytest.mark.parametrize("name", CAVEATS)
def test_a_caveat_explains_only_the_calls_that_it_covers(judged, name):
    assert judged.evidence(f"torch.{name}")["everyday"] == "differs"
    findings = [line for line in judged.output.splitlines() if f"/torch.{name}.yaml:" in line]
    rules = {line.split(": ")[1] for line in findings}
    assert rules == ({"verify/unexplained"} if CAVEATS[name][1] else set())


def test_a_record_without_a_target_and_a_dropped_api_are_run(judged):
    assert judged.evidence("torch.abs")["examples"][0]["outcome"] == "agrees"
    assert judged.evidence("torch.dropped")["reason"] == "removed"
    assert "torch.dropped.yaml" not in judged.output
