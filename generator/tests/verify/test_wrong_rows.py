"""Rows that are wrong in ways that a first call does not show."""

import json

import pytest

pytestmark = pytest.mark.frameworks

CONVOLUTION = "in_channels, out_channels, kernel_size"
# The target, the parameters that pair, the one that is wrongly dropped, and the call that shows it.
DROPPED = {
    "torch.floor": ("paddle.floor", "input", "out=None", "out=y"),
    "torch.empty_like": ("paddle.empty_like", "input", "requires_grad=False", "y.requires_grad"),
    "torch.Tensor.to": ("paddle.Tensor.to", "device", "copy=False", "data_ptr()"),
    "torch.nn.Conv1d": ("paddle.nn.Conv1D", CONVOLUTION, "groups=1", "groups=2"),
    "torch.nn.LayerNorm": ("paddle.nn.LayerNorm", "normalized_shape", "dtype=None", "new.weight"),
}
AS_BYTES = "params: [{torch: input, paddle: x, convert: input.astype('int8')}]"
CROSSED = "params: [{torch: input, paddle: out}, {torch: out, paddle: x}]"
SHIMS = """import paddle


def unchanged(x):
    return paddle.clone(x)


class AlwaysDropping(paddle.nn.Dropout):
    def forward(self, x):
        return paddle.nn.functional.dropout(x, self.p)
"""
REMEDY = """caveats:
  - note: 不同。
    example: {setup: x = -torch.ones(1), torch: torch.positive(x), paddle: paddle.abs(x)}
    remedy: unchanged(x)"""


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()
    for api, (target, names, dropped, _) in DROPPED.items():
        rows = [{"torch": name, "paddle": name} for name in names.split(", ")]
        rows.append({"torch": dropped.partition("=")[0], "action": "drop"})
        table = f"params: {json.dumps(rows)}"
        project.pair(api, f"({names}, *, {dropped})", target, f"({names})", table)
    project.pair("torch.celu", "(input)", "paddle.nn.functional.celu", "(x)", AS_BYTES)
    project.pair("torch.sin", "(input, *, out=None)", "paddle.sin", "(x, *, out=None)", CROSSED)
    spacing = "(start, end, steps, base=10.0, *, dtype=None)"
    project.pair("torch.logspace", spacing, "paddle.logspace", spacing)
    project.record("api: torch.nn.Dropout\nsignature: (p=0.5)\nrecipe: AlwaysDropping(p)")
    project.pair("torch.Tensor.__and__", "(other)", "paddle.Tensor.__or__", "(other)")
    project.write("mappings/_shims.py", SHIMS)
    project.pair("torch.positive", "(input)", "paddle.abs", "(x)", REMEDY)
    project.output = project.verify("-q", expect=1).stdout
    return project


@pytest.mark.parametrize("api", DROPPED)
def test_a_wrongly_dropped_argument_is_a_finding(ran, api):
    assert any(DROPPED[api][-1] in line for line in ran.findings_of(api)), ran.findings_of(api)


def test_a_missing_kernel_is_a_finding_if_an_everyday_call_needs_it(ran):
    assert "An everyday call raises" in ran.findings_of("torch.celu")[0]


def test_a_layer_is_also_compared_in_evaluation(ran):
    assert any("m.eval()" in line for line in ran.findings_of("torch.nn.Dropout"))


def test_rows_that_convert_no_call_are_a_finding(ran):
    (found,) = ran.findings_of("torch.sin")
    assert "verify/no-conversion" in found and "Paddle's `x`" in found


def test_an_error_on_an_edge_case_does_not_hide_the_same_on_ordinary_input(ran):
    errors = [one["inputs"] for one in ran.differences("torch.logspace") if one["kind"] == "error"]
    assert {"boundary", "ordinary"} <= {*errors}


def test_a_method_is_guessed_a_tensor_as_its_receiver(ran):
    assert ran.differences("torch.Tensor.__and__")[0]["torch_code"].startswith("torch.tensor(")


def test_a_written_remedy_may_use_a_shim_of_its_own(ran):
    assert ran.findings_of("torch.positive") == []
