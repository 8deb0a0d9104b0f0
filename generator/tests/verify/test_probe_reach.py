"""Differences that one plain call does not show, and tables that are hard to call from."""

import pytest

pytestmark = pytest.mark.frameworks

F, PF = "torch.nn.functional", "paddle.nn.functional"
CONV = "(input, weight, bias=None, stride=1, padding=0, dilation=1)"
SWAP = """params:
  - torch: [dim0, dim1]
    paddle: perm
    convert: '[{dim0 % self.ndim: dim1, dim1 % self.ndim: dim0}.get(d, d) % self.ndim
      for d in range(self.ndim)]'"""
EITHER = """params:
  - {torch: [probs, logits], paddle: logits, convert: probs.log() if logits is None else logits}"""
BETA = ("paddle.distribution.Beta", "(alpha, beta)")
FROM = "params: [{torch: from, paddle: min, keyword_alias: true}, {torch: to, paddle: max}]"
CONSTRUCTOR = """api: torch.FloatTensor
examples: [{torch: torch.FloatTensor(1), paddle: "paddle.ones([1])"}]
caveats:
  - note: 值。
    example: {torch: "[torch.FloatTensor([2**24])]", paddle: "[paddle.ones([1])]"}"""
SHRINKING = """probe: {compare: value}
caveats:
  - note: 视图。
    example:
      setup: x = torch.arange(8.0).reshape(2, 4)
      torch: x[1:].resize_(3) + 0
      paddle: x[1:].resize_([3]) + 0"""


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()
    pair, rewritten = project.pair, "returns: {action: rewrite}"
    pair(f"{F}.conv1d", CONV, f"{PF}.conv1d", CONV.replace("input", "x"))
    pair(f"{F}.max_pool1d", "(input, kernel_size)", f"{PF}.max_pool1d", "(x, kernel_size)")
    pair(f"{F}.cross_entropy", "(input, target)", f"{PF}.cross_entropy", "(input, label)")
    pair("torch.orgqr", "(input, tau)", "paddle.linalg.householder_product", "(x, tau)")
    pair("torch.prod", "(input)", "paddle.prod", "(x)")
    pair("torch.sum", "(input)", "paddle.sum", "(x)")
    pair("torch.tanh", "(input)", "paddle.tanh", "(x)")
    pair("torch.abs", "(input)", "paddle.abs", "(x)")
    pair("torch.lerp", "(input, end, weight)", "paddle.lerp", "(x, y, weight)")
    pair("torch.allclose", "(input, other)", "paddle.allclose", "(x, y)", rewritten)
    pair("torch.sort", "(input)", "paddle.sort", "(x)", rewritten)
    pair("torch.Tensor.transpose_", "(dim0, dim1)", "paddle.Tensor.transpose_", "(perm)", SWAP)
    pair("torch.Tensor.resize_", "(size)", "paddle.Tensor.resize_", "(shape)", SHRINKING)
    categorical = ("(probs=None, logits=None)", "paddle.distribution.Categorical", "(logits)")
    pair("torch.distributions.Categorical", *categorical, EITHER)
    pair("torch.distributions.Beta", "(concentration1, concentration0)", *BETA)
    pair(
        "torch.Tensor.uniform_", "(from=0, to=1)", "paddle.Tensor.uniform_", "(min=0, max=1)", FROM
    )
    project.record(CONSTRUCTOR)
    project.record("api: torch.recipe\nexamples: [{torch: 1 + 1, paddle: 2 * 1}]")
    project.record("api: torch.another\nalias_of: torch.recipe")
    project.output = project.verify("*", expect=1).stdout
    return project


@pytest.mark.parametrize(
    ("api", "kind", "inputs", "code"),
    [
        (f"{F}.conv1d", "value", "ordinary", "padding='same', dilation=2"),
        (f"{F}.max_pool1d", "error", "unbatched", "max_pool1d(torch.tensor([[0."),
        (f"{F}.cross_entropy", "value", "ignored", "-100"),
        ("torch.orgqr", "value", "ordinary", "; y"),
        ("torch.prod", "value", "boundary", "x = torch.tensor([0.0])"),
        ("torch.sum", "value", "large", "uint8"),
    ],
)
def test_it_is_found(ran, api, kind, inputs, code):
    found = [d for d in ran.differences(api) if (d["kind"], d["inputs"]) == (kind, inputs)]
    assert any(code in difference["torch_code"] for difference in found), ran.differences(api)


def test_a_missing_precision_is_in_the_dtype_table_alone(ran):
    assert ran.evidence("torch.lerp")["dtypes"]["bfloat16"] == "torch"
    assert "float16" not in str(ran.differences("torch.lerp"))


@pytest.mark.parametrize("api", ["torch.tanh", "torch.abs", "torch.sum"])
def test_right_gradients_are_no_difference(ran, api):
    assert "gradient" not in [found["inputs"] for found in ran.differences(api)]


@pytest.mark.parametrize("api", ["torch.allclose", "torch.sort", "torch.Tensor.transpose_"])
def test_calls_are_compared_where_a_result_or_an_argument_is_rewritten(ran, api):
    assert ran.evidence(api)["calls"] > 20


def test_a_conditional_conversion_shows_only_the_branch_taken(ran):
    codes = [found["paddle_code"] for found in ran.differences("torch.distributions.Categorical")]
    assert codes and not any(" if " in code for code in codes)


def test_a_record_may_vouch_for_memory_that_is_usually_unwritten(ran):
    assert ran.evidence("torch.Tensor.resize_")["caveats"][0]["kind"] == "value"
    assert "[3, 2, 0]" not in str(ran.differences("torch.Tensor.resize_"))


def test_a_constructor_is_compared_by_value_where_it_is_given_data(ran):
    evidence = ran.evidence("torch.FloatTensor")
    assert evidence["examples"][0]["outcome"] == "agrees"
    assert evidence["caveats"][0]["torch_result"] == "([16777216.0] float32,)"


def test_a_parameter_may_be_named_like_a_python_keyword(ran):
    assert "SyntaxError" not in str(ran.differences("torch.Tensor.uniform_"))


def test_crashes_do_not_undo_the_calls_before_them(ran):
    assert ran.evidence("torch.distributions.Beta")["calls"] > 10


def test_an_alias_of_a_recipe_has_its_status_on_the_first_run(ran):
    assert "torch.another: examples-only, 1 example\n" in ran.output
