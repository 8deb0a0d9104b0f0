"""Beyond the samples in the rules' docstrings: what must not be an alarm, and where hits point."""

import pytest

# Without a target, a record is a recipe.
TARGET = "paddle: {api: other.api}\n"


def hits(project, text):
    project.record(text)
    return [one for one in project.findings() if one["rule"].startswith("framework/")]


@pytest.mark.parametrize(
    ("api", "signature"),
    [
        ("torch.max", "(input, other, *, out=None)"),
        ("torch.max", "(input, dim=None, keepdim=False, *, out=None)"),
        ("torch.Tensor.view", "(*shape)"),
        (
            "torch.ones",
            "(*size, out=None, dtype=None, layout=torch.strided, device=None, requires_grad=False)",
        ),
        ("torch.nn.LSTM", "(*args, **kwargs)"),
        ("torch.nn.Linear", "(in_features, out_features, **kwargs)"),
        ("torch.nn.functional.linear", "(input, weight, bias=None, *, out=None)"),
        ("torch.FloatTensor", "(data)"),
        ("torch._never_looked_at", "(x)"),
        ("timm.create_model", "(name)"),
    ],
)
def test_true_signatures_pass(started, api, signature):
    found = hits(started, f"api: {api}\nsignature: {signature}\n{TARGET}")
    # A signature may be true and still not serve every call.
    assert {one["rule"] for one in found} <= {"framework/omitted-overload"}


@pytest.mark.parametrize(
    ("api", "signature"),
    [
        ("paddle.cos", "(input, *, out=None)"),
        ("paddle.Tensor.reshape", "(*shape)"),
        ("paddle.Tensor.size", "(dim=None)"),
        ("paddle.transpose", "(x, dim0, dim1)"),
        ("paddle.compat.max", "(input, dim, keepdim=False)"),
    ],
)
def test_what_paddle_accepts_besides_passes(started, api, signature):
    assert hits(started, f"api: a.b\npaddle:\n  api: {api}\n  signature: {signature}\n") == []


def test_a_hit_points_at_the_parameter(started):
    (hit,) = hits(
        started, f"api: torch.add\nsignature: (input, other, *, alpha=2, out=None)\n{TARGET}"
    )
    assert (hit["rule"], hit["line"], hit["column"]) == ("framework/stale-default", 2, 30)
    assert hit["param"] == "alpha" and "defaults to `1`" in hit["message"]


def test_a_keyword_only_parameter_written_as_positional(started):
    (hit,) = hits(started, f"api: torch.abs\nsignature: (input, out=None)\n{TARGET}")
    assert hit["rule"] == "framework/stale-order"


def test_an_alternative_that_does_not_exist(started):
    (hit,) = hits(started, "api: a.b\nalternatives:\n  - api: paddle.cpu.amp.autocast\n")
    assert (hit["rule"], hit["line"]) == ("framework/no-such-api", 3)


def test_a_namesake_listed_as_an_alternative_is_no_news(started):
    record = "api: torch.abs\nstate: missing\n"
    assert [hit["rule"] for hit in hits(started, record)] == ["framework/now-exists"]
    assert hits(started, f"{record}alternatives:\n  - api: paddle.abs\n") == []


def test_the_rules_need_chosen_versions(project):
    assert hits(project, "api: torch.nope\n") == []


def test_a_damaged_snapshot_is_named(started):
    started.record("api: torch.abs\n")
    started.write("mappings/_observed/_signatures/torch.jsonl", "<<<<<<< HEAD\n")
    result = started.run("lint-mappings", expect=None)
    assert result.returncode
    assert "torch.jsonl:1:1" in result.stdout + result.stderr


@pytest.mark.parametrize("api", ["torch.symeig", "torch.never_was"])
def test_an_api_that_torch_lacks_may_have_a_recipe_that_says_so(started, api):
    recipe = f"api: {api}\nexamples: [{{torch: torch.abs(x), paddle: paddle.abs(x)}}]\n"
    (hit,) = hits(started, recipe)
    assert "when: {torch: absent}" in hit["message"]
    assert hits(started, recipe + "caveats: [{note: 已移除。, when: {torch: absent}}]\n") == []
    assert "example/api-unused" not in [finding["rule"] for finding in started.findings()]


@pytest.mark.parametrize("named", [True, False])
def test_an_invented_torchvision_parameter_is_found(project, snapshot, named):
    versions = {
        name: one for name, one in snapshot.versions.items() if named or name != "torchvision"
    }
    project.write("mappings/_config.yaml", f"frameworks: {versions}\n")
    project.record("api: torchvision.ops.nms\nsignature: (boxes, scores, overlap)\n")
    found = {(one["rule"], one["param"]) for one in project.findings()}
    assert ("framework/stale-name", "overlap") in found
