"""Calls built from a record's table."""

import json
import subprocess

import pytest

pytestmark = pytest.mark.frameworks

F, PF = "torch.nn.functional", "paddle.nn.functional"
POOL = "(input, kernel_size, padding=0, count_include_pad=True)"
PADDLE_POOL = "(x, kernel_size, stride=None, padding=0, exclusive=True)"
POOL_ROWS = """params:
  - {torch: input, paddle: x}
  - {torch: count_include_pad, paddle: exclusive, convert: not count_include_pad%s}"""
LINEAR = ("(in_features, out_features)", "paddle.nn.Linear", "(in_features, out_features)")

REPLAY = """
import json, sys, paddle, torch
for line in json.load(sys.stdin):
    *steps, last = line.split("; ")
    exec("; ".join(steps))
    value = eval(last)
    parts = value if isinstance(value, tuple) else [value]
    print(json.dumps([[one.tolist(), str(one.dtype).rpartition(".")[2]] for one in parts]))
"""


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()
    pair = project.pair
    pair("torch.neg", "(input)", "paddle.neg", "(x)")
    pair("torch.Tensor.fmod", "(other)", "paddle.mod", "(x, y)")
    pair("torch.Tensor.abs_", "()", "paddle.Tensor.abs", "()")
    pair("torch.Tensor.exp_", "()", "paddle.Tensor.exp_", "()")
    pair(
        "torch.Tensor.new_zeros",
        "(*size)",
        "paddle.zeros",
        "(shape)",
        "params: [{torch: size, paddle: shape}]",
    )
    pair(f"{F}.avg_pool1d", POOL, f"{PF}.avg_pool1d", PADDLE_POOL, POOL_ROWS % ", set: 'False'")
    pair(f"{F}.avg_pool2d", POOL, f"{PF}.avg_pool2d", PADDLE_POOL, POOL_ROWS % "")
    alias = "params: [{torch: input, paddle: x, keyword_alias: true}]"
    pair("torch.cosh", "(input)", "paddle.nn.functional.softsign", "(x)", alias)
    dropped = "params: [{torch: input, paddle: x}, {torch: diagonal, action: %s}]"
    pair("torch.tril", "(input, diagonal=0)", "paddle.tril", "(x)", dropped % "drop")
    pair("torch.triu", "(input, diagonal=0)", "paddle.triu", "(x)", dropped % "unsupported")
    pair("torch.sort", "(input)", "paddle.sort", "(x)", "returns: {action: rewrite}")
    pair("torch.nn.Linear", *LINEAR)
    pair("torch.nn.BatchNorm1d", "(num_features)", "paddle.nn.BatchNorm1D", "(num_features)")
    pair("torch.distributions.Normal", "(loc, scale)", "paddle.distribution.Normal", "(loc, scale)")
    pair("torch.rand", "(*size)", "paddle.rand", "(shape)")
    pair("torch.randn", "(*size)", "paddle.rand", "(shape)")
    pair("torch.empty", "(*size)", "paddle.empty", "(shape)")
    pair("torch.fft.fftn", "(input)", "paddle.fft.fftn", "(x)")
    pair("torch.lerp", "(input, end, weight)", "paddle.lerp", "(x, y, weight)")
    pair("torch.set_default_dtype", "(d)", "paddle.set_default_dtype", "(d)")
    pair("torch.linalg.tensorinv", "(A)", "paddle.linalg.inv", "(x)", "probe: {inputs: {B: '1'}}")
    hint = "probe: {inputs: {tensor: 'torch.eye(2)'}}"
    pair("torch.sparse.sum", "(input)", "paddle.sum", "(x)")
    pair("torch.is_tensor", "(tensor)", "paddle.is_tensor", "(x)", hint)
    pair("absent.f", "(x)", "paddle.abs", "(x)")
    pair("torch.hub.list", "(github)", "paddle.hub.list", "(repo_dir)")
    project.record("api: torch.Tensor.ndim\npaddle: {api: paddle.Tensor.ndim}")
    project.record("api: torch.negative\nalias_of: torch.neg")
    project.record("api: torch.positive\nalias_of: torch.neg")
    project.output = project.verify("*", expect=1).stdout
    return project


def values(project, api):
    return [found for found in project.differences(api) if found["kind"] == "value"]


def ordinary(project, api):
    return [d for d in project.differences(api) if d["inputs"] in ("ordinary", "negative")]


@pytest.mark.parametrize(
    "api",
    [
        *("torch.neg", "torch.negative", "torch.Tensor.exp_", "torch.Tensor.ndim", "torch.triu"),
        *("torch.nn.Linear", f"{F}.avg_pool1d", "torch.rand", "torch.empty", "torch.is_tensor"),
    ],
)
def test_a_right_table_shows_no_difference_on_ordinary_input(ran, api):
    assert ran.evidence(api)["calls"] > 0
    assert ordinary(ran, api) == []


@pytest.mark.parametrize(
    ("api", "code"),
    [
        ("torch.Tensor.fmod", "paddle.mod(paddle.to_tensor("),
        ("torch.Tensor.abs_", "; y.abs(); y"),
        (f"{F}.avg_pool2d", "padding=1)"),
        ("torch.tril", "paddle.tril("),
        ("torch.nn.BatchNorm1d", "m._variance"),
        ("torch.randn", "paddle.rand(2, 3)"),
        ("torch.positive", "paddle.neg("),
    ],
)
def test_a_wrong_table_or_a_real_difference_is_found(ran, api, code):
    assert ran.evidence(api)["status"] == "differs"
    first = ran.differences(api)[0]
    assert (first["kind"], code in first["paddle_code"]) == ("value", True), first
    assert first["torch_code"] in ran.output


def test_a_result_that_the_record_says_differs_is_not_reported_again(ran):
    assert not [found for found in ran.differences("torch.sort") if found["kind"] == "shape"]


def test_a_method_may_map_to_a_function_that_does_not_take_its_tensor(ran):
    (found,) = [d for d in ran.differences("torch.Tensor.new_zeros") if d["kind"] == "dtype"]
    assert found["torch_code"] == "torch.tensor([[9]]).new_zeros(3, 2)"
    assert (found["kind"], found["paddle_code"]) == ("dtype", "paddle.zeros(3, 2)")


def test_one_cause_is_listed_once(ran):
    finite = [d for d in values(ran, "torch.Tensor.fmod") if "inf" not in d["torch_code"]]
    assert [found["inputs"] for found in finite] == ["negative", "mixed"]
    assert finite[1]["paddle_code"].endswith(", 2.5)")  # Another cause: the divisor is truncated.


def test_torchs_keyword_is_tried_where_the_table_claims_it(ran):
    errors = [found["paddle_result"] for found in ran.differences("torch.cosh")]
    assert any("unexpected keyword argument 'input'" in error for error in errors)


def test_a_crash_is_one_probes_result_and_the_rest_go_on(ran):
    results = [found["paddle_result"] for found in ran.differences("torch.fft.fftn")]
    assert "crashes the process (SIGSEGV)" in results
    assert ran.evidence("torch.fft.fftn")["dtypes"]["float64"] == "both"


def test_dtypes_are_measured(ran):
    dtypes = ran.evidence("torch.lerp")["dtypes"]
    assert (dtypes["float32"], dtypes["bfloat16"], dtypes["bool"]) == ("both", "torch", "neither")


def test_a_distribution_is_compared_by_what_it_computes(ran):
    assert ran.evidence("torch.distributions.Normal")["calls"] > 5


@pytest.mark.parametrize(
    ("api", "reason", "text"),
    [
        ("torch.set_default_dtype", "no-call", "changes the state of the whole process"),
        ("torch.sparse.sum", "no-call", "namespaces without side effects"),
        ("torch.hub.list", "needs-network", ""),
        ("absent.f", "not-installed", ""),
    ],
)
def test_what_is_not_called_says_why(ran, api, reason, text):
    _, line, rest = ran.output.partition(f"{api}: {reason}")
    assert line and text in "".join(rest.splitlines()[:2])


def test_an_input_for_no_parameter_is_a_finding(ran):
    assert "torch.linalg.tensorinv.yaml:5:8: verify/probe-input" in ran.output


def test_the_lines_shown_give_the_results_shown(ran):
    apis = ("torch.Tensor.fmod", "torch.Tensor.abs_", "torch.nn.BatchNorm1d", "torch.tril")
    shown = [
        (values(ran, api)[0][f"{side}_code"], values(ran, api)[0][f"{side}_result"])
        for api in apis
        for side in ("torch", "paddle")
    ]
    lines = json.dumps([code for code, _ in shown])
    replay = subprocess.run([ran.python, "-c", REPLAY], input=lines, capture_output=True, text=True)
    for (_, result), line in zip(shown, replay.stdout.splitlines(), strict=True):
        parts = json.loads(line, parse_float=lambda number: float(f"{float(number):.5g}"))
        text = ", ".join(f"{numbers} {dtype}" for numbers, dtype in parts)
        assert result == (f"({text})" if parts[1:] else text)
