"""Pages and lone records against the snapshot, and examples that are read without being run."""

import pytest

from rule_support import PAGE, found_in
from support import REPOSITORY

OLD_LAYOUT = "api_difference/ops/torch.f.md"


def page(api, signature, target, paddle_signature, rows=""):
    table = f"### 参数映射\n| PyTorch | PaddlePaddle | 备注 |\n| --- | --- | --- |\n{rows}"
    return (
        f"## [ 仅参数名不一致 ]{api}\n"
        f"### [{api}](https://example.org)\n```python\n{api}{signature}\n```\n"
        f"### [{target}](https://example.org)\n```python\n{target}{paddle_signature}\n```\n"
        f"如下：\n{table if rows else ''}"
    )


def against_snapshot(path, text):
    plain = found_in(path, text)
    return [rule for rule in found_in(path, text, frameworks=True) if rule not in plain]


@pytest.mark.parametrize(
    ("signature", "target", "expected"),
    [
        ("(input, *, out=None)", "paddle.cos", []),
        ("(input)", "paddle.cos", ["framework/omitted-parameter"]),
        ("(inputs, *, out=None)", "paddle.cos", ["framework/stale-name"]),
        ("(input, *, out=None)", "paddle.coss", ["framework/no-such-api"]),
        ("(input, *, out=None)", "paddle.sin", ["framework/wrong-target"]),
    ],
)
def test_a_page_is_held_against_the_snapshot(signature, target, expected):
    rows = "| input | x | 输入，仅参数名不一致。 |\n| out | out | 输出。 |\n"
    text = page("torch.cos", signature, target, "(x, name=None, *, out=None)", rows)
    assert against_snapshot("api_difference/ops/torch.cos.md", text) == expected


def test_pages_get_those_rules_with_the_option_or_with_chosen_versions(project):
    file = project.write("torch.cos.md", page("torch.cos", "(x)", "paddle.cos", "(x)"))

    def is_found(*options):
        return "framework/stale-name" in {one["rule"] for one in project.findings(*options, file)}

    assert not is_found()
    assert is_found("--frameworks")
    project.write("mappings/_config.yaml", (REPOSITORY / "mappings/_config.yaml").read_text())
    assert is_found()


@pytest.mark.parametrize(
    ("api", "target", "is_wrong"),
    [
        ("torch.Tensor.fmod", "paddle.Tensor.remainder", True),
        ("torch.nn.Conv2d", "paddle.nn.Conv1D", True),
        ("torch.negative", "paddle.neg", False),
        ("torch.ravel", "paddle.flatten", False),
    ],
)
def test_a_target_that_does_another_job(api, target, is_wrong):
    found = against_snapshot(f"{api}.yaml", f"api: {api}\npaddle: {{api: {target}}}\n")
    assert ("framework/wrong-target" in found) == is_wrong


@pytest.mark.parametrize("api", ["torch.optim.SGD", "torch.utils.data.DataLoader"])
def test_an_api_is_not_missing_where_a_target_would_be_proposed(api):
    text = f"api: {api}\nstate: missing\nreason: 没有对应的接口。\n"
    assert against_snapshot(f"{api}.yaml", text) == ["framework/now-exists"]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("paddle.assign(", "padle.assign(", ["example/undefined-name"]),
        ("paddle.f(x), y", "paddle.f(x), z", ["example/undefined-name"]),
        ("paddle.f(x), y", "paddle.f(input), y", []),
        (
            "paddle.f(x), y",
            "paddle.f(x, T.InterpolationMode.BOX), y",
            ["example/torch-enumeration"],
        ),
        ("paddle.f(x), y", "paddle.f(x, dist.ReduceOp.SUM), y", []),
        ("paddle.f(x), y", "paddle.f(x)， y", ["punctuation/full-width-in-code"]),
        ("paddle.assign(", "out=None 时，不赋值：\npaddle.assign(", ["example/invalid-python"]),
        ("| x |", "| y |", ["table/unknown-parameter"]),
    ],
)
def test_one_slip_in_an_example_or_a_row_is_one_finding(old, new, expected):
    assert found_in(OLD_LAYOUT, PAGE.replace(old, new)) == expected


@pytest.mark.parametrize(
    ("defaults", "note", "expected"),
    [
        (("None", "True"), "开关。", ["default/unmentioned"]),
        (("None", "False"), "开关。", []),
        (
            ("False", "True"),
            "开关，PyTorch 默认为 False，Paddle 默认为 True。",
            ["default/no-advice"],
        ),
        (("False", "True"), "开关，默认值不同，Paddle 需设置为 False。", []),
    ],
)
def test_a_default_that_differs_needs_advice(defaults, note, expected):
    ours, theirs = (f"(flag={default})" for default in defaults)
    text = page("torch.f", ours, "paddle.f", theirs, f"| flag | flag | {note} |\n")
    assert [rule for rule in found_in(OLD_LAYOUT, text) if "default/" in rule] == expected


def test_an_unpaired_row_is_one_finding():
    text = """\
api: torch.f
category: 仅参数名不一致
signature: (input, amsgrad=False)
paddle: {api: paddle.f, signature: "(x, amsgrad=False)"}
params: [{torch: input, paddle: x, note: 输入。}, {torch: amsgrad, note: 变体。}]
"""
    assert found_in("torch.f.yaml", text) == ["table/unpaired"]


def test_a_keyword_that_paddle_really_takes_is_not_unknown():
    text = """\
api: torch.sum
paddle: {api: paddle.sum, signature: "(x, axis=None)"}
examples:
  - {torch: "torch.sum(x, dim=0)", paddle: "paddle.sum(x, dim=0)"}
  - {torch: "torch.sum(x, dim=1)", paddle: "paddle.sum(x, dim=1)"}
"""
    assert found_in("torch.sum.yaml", text).count("example/unknown-keyword") == 1
    assert "example/unknown-keyword" not in found_in("torch.sum.yaml", text, frameworks=True)
