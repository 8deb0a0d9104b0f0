"""What counts as an everyday call, and which differences on other calls are no findings."""

import pytest

pytestmark = pytest.mark.frameworks

F, PF = "torch.nn.functional", "paddle.nn.functional"
NORM = """params:
  - {torch: num_features, paddle: num_features}
  - {torch: momentum, paddle: momentum, %s}"""
EMBEDDING = """by_keyword: true
probe: {calls: ['f(torch.tensor([2, 0, 2]), sample(3, 2))']}"""
GROUPS = """by_keyword: true
params:
  - {torch: params, paddle: parameters}
  - {torch: lr, paddle: learning_rate}
caveats:
  - note: 不同。
    if: isinstance(params[0], dict)
    inputs: [%(inputs)s]
    example:
      setup: w = torch.nn.Parameter(torch.ones(1))
      torch: "w.sum().backward(); torch.optim.%(name)s([{'params': [w], 'lr': 0.5}]).step()"
      paddle: |-
        w.sum().backward()
        paddle.optimizer.%(name)s(parameters=[{'params': [w], 'lr': 0.5}]).step()"""
HINGE = f"""caveats:
  - note: 不同。
    inputs: [nan]
    example:
      setup: x, y = torch.tensor([nan]), torch.tensor([-1.0])
      torch: {F}.hinge_embedding_loss(x, y)
      paddle: {PF}.hinge_embedding_loss(x, y)"""


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()
    pair = project.pair
    norm = "(num_features, momentum=0.1)"
    converted, copied = NORM % "convert: 1 - momentum", NORM % "set: '0.1'"
    pair("torch.nn.BatchNorm2d", norm, "paddle.nn.BatchNorm2D", norm, converted)
    pair("torch.nn.BatchNorm3d", norm, "paddle.nn.BatchNorm3D", norm, copied)
    pair(
        "torch.cross",
        "(input, other)",
        "paddle.cross",
        "(x, y)",
        "probe: {calls: ['f(sample(2, 3), sample(2, 3))']}",
    )
    pair("torch.diag_embed", "(input)", "paddle.diag_embed", "(input)")
    pair("torch.fft.fftn", "(input, s=None, dim=None)", "paddle.fft.fftn", "(x, s=None, axes=None)")
    pair("torch.linalg.vector_norm", "(x, ord=2)", "paddle.linalg.vector_norm", "(x, p=2.0)")
    pair("torch.polar", "(abs, angle)", "paddle.polar", "(abs, angle)")
    hinge = "(input, target)"
    pair(f"{F}.hinge_embedding_loss", hinge, f"{PF}.hinge_embedding_loss", "(input, label)", HINGE)
    lookup = "(%s, weight, *, sparse=False)"
    pair(f"{F}.embedding", lookup % "input", f"{PF}.embedding", lookup % "x", EMBEDDING)
    window = "(window_length, periodic=True, *, dtype=None)"
    pair("torch.blackman_window", window, "paddle.blackman_window", window)
    target = "(learning_rate=0.001, parameters=None)"
    for name, inputs in (("SGD", ""), ("Adam", "later-use")):
        rest = GROUPS % {"name": name, "inputs": inputs}
        pair(f"torch.optim.{name}", "(params, lr=0.001)", f"paddle.optimizer.{name}", target, rest)
    project.output = project.verify("*", expect=1).stdout
    return project


@pytest.mark.parametrize("api", ["torch.nn.BatchNorm2d", "torch.cross", "torch.fft.fftn"])
def test_a_difference_in_an_unusual_call_is_kept_as_an_exception(ran, api):
    assert ran.evidence(api)["everyday"] == "agrees"
    assert any(found["inputs"] in ("ordinary", "gradient") for found in ran.differences(api))


@pytest.mark.parametrize("api", ["torch.nn.BatchNorm3d", "torch.diag_embed"])
def test_a_wrong_momentum_and_a_lost_gradient_are_everyday_differences(ran, api):
    assert ran.evidence(api)["everyday"] == "differs"


@pytest.mark.parametrize(
    "api",
    [
        *("torch.linalg.vector_norm", "torch.polar", "torch.blackman_window", "torch.optim.SGD"),
        *(f"{F}.hinge_embedding_loss", f"{F}.embedding"),
    ],
)
def test_it_is_run_and_gives_no_finding(ran, api):
    assert ran.evidence(api)["calls"] > 4
    assert f"{api}.yaml" not in ran.output


def test_a_caveat_about_later_use_explains_nothing(ran):
    (finding, *_) = (line for line in ran.output.splitlines() if "torch.optim.Adam.yaml" in line)
    assert "verify/unexplained" in finding
