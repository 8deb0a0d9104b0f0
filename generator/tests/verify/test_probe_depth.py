"""torch's own samples, gradients, state over several steps, images, and what is no difference."""

import json
import subprocess

import pytest

pytestmark = pytest.mark.frameworks

F, PF = "torch.nn.functional", "paddle.nn.functional"
VISION = ("torchvision.transforms", "paddle.vision.transforms")
SCHEDULER = """composite: true
params:
  - {torch: optimizer, paddle: learning_rate, differs: type}
  - {torch: gamma, paddle: gamma}
  - {torch: last_epoch, paddle: %s}"""
POWER_MEAN = """api: torch.nn.functional.lp_pool2d
signature: (input, norm_type, kernel_size)
recipe: (paddle.nn.functional.avg_pool2d(input ** norm_type, kernel_size) * 4) ** (1 / norm_type)"""
SGD = """by_keyword: true
params:
  - {torch: params, paddle: parameters}
  - {torch: lr, paddle: learning_rate}
  - {torch: momentum, paddle: momentum, set: '0.0'}
  - {torch: nesterov, paddle: use_nesterov}"""
NLL = "(input, %s, weight=None, ignore_index=-100)"
CREATION = "(n, *, out=None, dtype=None, device=None, requires_grad=False)"
REPLAY = """
import json, sys
import numpy as np, paddle, torch, torchvision
for code in json.load(sys.stdin):
    exec(code, {"np": np, "paddle": paddle, "torch": torch, "torchvision": torchvision})
"""


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()
    pair = project.pair
    pair("torch.lerp", "(input, end, weight)", "paddle.lerp", "(x, y, weight)")
    pair("torch.linalg.eigvalsh", "(input)", "paddle.linalg.eigvalsh", "(x)")
    pair("torch.linalg.svdvals", "(A)", "paddle.linalg.svdvals", "(x)")
    pair(f"{F}.nll_loss", NLL % "target", f"{PF}.nll_loss", NLL % "label")
    pair("torch.Tensor.tanh_", "()", "paddle.Tensor.tanh_", "()")
    pair("torch.maximum", "(input, other)", "paddle.maximum", "(x, y)")
    pair("torch.as_tensor", "(data)", "paddle.to_tensor", "(data)", "probe: {calls: [f(2)]}")
    pair("torch.floor", "(input)", "paddle.floor", "(x)")
    pair("torch.eye", CREATION, "paddle.eye", CREATION.replace("n,", "num_rows,", 1))
    histogram = "(input, bins=100, min=0, max=0)"
    pair("torch.histc", histogram, "paddle.histogram", histogram, "returns: {action: rewrite}")
    inverse = ("paddle.linalg.cholesky_inverse", "(x, upper=False)")
    pair("torch.cholesky_inverse", "(input, upper=False)", *inverse)
    linear = "(in_features, out_features)"
    pair("torch.nn.Linear", linear, "paddle.nn.Linear", linear)
    norm = "(num_features, momentum=0.1)"
    pair("torch.nn.BatchNorm1d", norm, "paddle.nn.BatchNorm1D", norm)
    pair(
        "torch.optim.SGD",
        "(params, lr=0.001, momentum=0, nesterov=False)",
        "paddle.optimizer.Momentum",
        "(learning_rate=0.001, momentum=0.9, parameters=None, use_nesterov=False)",
        SGD,
    )
    pair(
        "torch.optim.lr_scheduler.ExponentialLR",
        "(optimizer, gamma, last_epoch=-1)",
        "paddle.optimizer.lr.ExponentialDecay",
        "(learning_rate, gamma, last_epoch=-1)",
        SCHEDULER % "last_epoch, convert: last_epoch - 1",
    )
    project.record(POWER_MEAN)
    pair(f"{VISION[0]}.CenterCrop", "(size)", f"{VISION[1]}.CenterCrop", "(size)")
    pair(f"{VISION[0]}.functional.hflip", "(img)", f"{VISION[1]}.vflip", "(img)")
    pair(f"{VISION[0]}.functional.vflip", "(img)", f"{VISION[1]}.vflip", "(img)")
    pair(f"{VISION[0]}.Resize", "(sizes)", f"{VISION[1]}.Resize", "(size)")
    project.output = project.verify("*", expect=1).stdout
    return project


@pytest.mark.parametrize(
    ("api", "kind", "code"),
    [
        ("torch.lerp", "value", ", x); y.sin()"),
        ("torch.linalg.eigvalsh", "value", "x.grad"),
        ("torch.linalg.svdvals", "shape", "[[[["),
        ("torch.nn.BatchNorm1d", "value", "m.running_var"),
        ("torch.optim.SGD", "value", "'lr': 0.02"),
        ("torch.optim.lr_scheduler.ExponentialLR", "value", "last_epoch="),
        (f"{F}.lp_pool2d", "value", "x.grad"),
        (f"{VISION[0]}.CenterCrop", "value", "torch.tensor("),
        (f"{VISION[0]}.functional.hflip", "value", "Image.fromarray("),
    ],
)
def test_it_is_found(ran, api, kind, code):
    found = [d["torch_code"] for d in ran.differences(api) if d["kind"] == kind]
    assert any(code in text for text in found), ran.differences(api)


def test_a_crash_on_ignored_labels_is_found(ran):
    assert any("crashes" in d["paddle_result"] for d in ran.differences(f"{F}.nll_loss"))


@pytest.mark.parametrize(
    "api",
    [
        *("torch.histc", "torch.cholesky_inverse", "torch.maximum", "torch.floor"),
        *("torch.Tensor.tanh_", "torch.nn.Linear", f"{VISION[0]}.functional.vflip"),
    ],
)
def test_an_artefact_is_no_difference(ran, api):
    usual = ("ordinary", "negative", "batched", "gradient", "pil")
    assert ran.evidence(api)["calls"] > 8
    assert not [d for d in ran.differences(api) if d["kind"] == "value" and d["inputs"] in usual]


@pytest.mark.parametrize("api", ["torch.Tensor.tanh_", "torch.nn.Linear", "torch.maximum"])
def test_gradients_are_compared(ran, api):
    assert ran.evidence(api)["gradients"] == "compared"


@pytest.mark.parametrize("api", ["torch.eye", "torch.optim.SGD", f"{F}.nll_loss"])
def test_every_parameter_is_tried(ran, api):
    assert json.loads(ran.mapdoc("show", api, "--format", "json").stdout)["untried"] == []


def test_a_number_in_a_call_is_not_taken_for_one_of_its_tensors(ran):
    assert ran.evidence("torch.as_tensor")["calls"] > 0


def test_an_invented_parameter_is_a_finding(ran):
    assert "has no parameter `sizes`" in ran.output
    assert f"{VISION[0]}.Resize: verified" not in ran.output


def test_reported_calls_are_short_and_run_alone(ran):
    stored = (json.loads(text) for text in ran.files("mappings/_observed").values())
    found = [one for evidence in stored for one in evidence.get("differences", ())]
    codes = [one["torch_code"] for one in found]
    codes += [one["paddle_code"] for one in found if one["kind"] != "error"]
    assert len(codes) > 20 and max(map(len, codes)) < 1000
    subprocess.run([ran.python, "-c", REPLAY], input=json.dumps(codes), text=True, check=True)


def test_a_damaged_cache_changes_nothing(ran):
    before = ran.files("mappings/_observed")
    (cached,) = (ran.root / ".mapdoc-cache").glob("torch-samples-*")
    cached.write_bytes(cached.read_bytes()[:1000])
    ran.verify("--force", "torch.lerp", "torch.linalg.*", "torch.maximum")
    assert ran.files("mappings/_observed") == before
    assert cached.stat().st_size > 1000
