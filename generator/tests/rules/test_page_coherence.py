"""A page's links, category, rows and examples, held against one another."""

import re

import pytest

from rule_support import PAGE

PADDLE_HALF = "\n# Paddle 写法\npaddle.assign(paddle.f(x), y)\n"
HEADER = "| PyTorch | PaddlePaddle | 备注 |\n"
SECOND_EXAMPLE = "#### dim：轴\n```python\n# PyTorch 写法\ntorch.f(x, dim=1)\n```\n"


@pytest.fixture
def lint(project):
    def run(text, *options, api="torch.f"):
        return project.findings(*options, project.write(f"api_difference/ops/{api}.md", text))

    return run


def rules(findings):
    return [finding["rule"] for finding in findings]


def without_table(api, signature, target, paddle_signature):
    return (
        f"## [ 仅 API 调用方式不一致 ]{api}\n"
        f"### [{api}](https://example.org)\n```python\n{api}{signature}\n```\n"
        f"### [{target}](https://example.org)\n```python\n{target}{paddle_signature}\n```\n"
        "如下：\n### 转写示例\n"
        f"```python\n# PyTorch 写法\n{api}(a)\n# Paddle 写法\n{target}(a)\n```\n"
    )


@pytest.mark.parametrize(
    ("old", "new", "release"),
    [
        ("docs/stable/", "docs/2.1/", "2.1"),
        ("docs/stable/", "docs/v1.9.0/", "1.9.0"),
        ("docs/zh/", "docs/zh/3.0-beta/", "3.0-beta"),
        ("docs/zh/", "docs/zh/release/2.6/", "2.6"),
        ("docs/zh/", "docs/zh/develop/", None),
        ("docs/stable/", "docs/main/", None),
        ("f_cn.html", "f_cn.html?from=/docs/2.6/", None),
    ],
)
def test_a_link_that_pins_a_release(lint, old, new, release):
    page = re.sub(r"(?<=[./])f(?=\b|_cn)", "abs", PAGE.replace(old, new))
    found = lint(page, api="torch.abs")
    assert rules(found) == ["link/pinned-release"] * bool(release)
    assert all(f"release {release}." in finding["message"] for finding in found)


def test_a_removed_api_may_link_to_an_old_manual(lint):
    page = PAGE.replace("docs/stable/", "docs/1.12/").replace("torch.f", "torch.symeig")
    assert lint(page, api="torch.symeig") == []


@pytest.mark.parametrize(
    ("target", "ending"),
    [
        ("paddle.Tensor.cos", "#cos-name-none"),
        ("paddle.nn.Layer.eval", "Layer_cn.html#paddle.nn.Layer"),
        ("paddle.Tensor.cosh_", "q=paddle.Tensor.cosh_"),
        ("paddle.Tensor.istft", "q=paddle.Tensor.istft"),
    ],
)
def test_the_link_of_another_api_is_never_suggested(lint, target, ending):
    page = without_table("torch.Tensor.f", "()", target, "()")
    page = page.replace(f"[{target}](https://example.org)", f"[{target}]()")
    (finding,) = lint(page, api="torch.Tensor.f")
    assert finding["rule"] == "link/empty" and finding["message"].endswith(ending)


@pytest.mark.parametrize(
    ("api", "signature", "target", "paddle_signature", "advice"),
    [
        ("torch.f", "(x, n)", "paddle.g", "(x, k)", "`n` is `k` in Paddle"),
        ("torch.Tensor.f", "(n)", "paddle.g", "(x, k, name=None)", "`仅参数名不一致`"),
        ("torch.f", "(x, n=1)", "paddle.g", "(x, n=2)", "`参数默认值不一致`"),
        ("torch.f", "(y, *, out=None)", "paddle.g", "(x)", "`torch 参数更多`"),
        ("torch.f", "(x)", "paddle.g", "(x, axis)", "`paddle 参数更多`"),
        ("torch.Tensor.f", "(n)", "paddle.g", "(x, n, name=None)", None),
        ("torch.f", "(input, n)", "paddle.Tensor.g", "(n)", None),
        ("torch.f", "(*sizes)", "paddle.g", "(*shape)", None),
        ("torch.f", "(x, n=None)", "paddle.g", "(x, n=0)", None),
        ("torch.f", "(x)", "paddle.g", "(x, k=1)", "`paddle 参数更多`"),
        ("torch.f", "(x, n=1)", "paddle.g", "(x, k=2, n=1)", "only Paddle has `k`"),
        ("torch.f", "(x, n, **kwargs)", "paddle.g", "(x, k)", "`n` is `k` in Paddle"),
        ("torch.f", "(x, **kwargs)", "paddle.g", "(x, k=1)", None),
        ("torch.f", "(x, n)", "paddle.g", "(x, **kwargs)", None),
        # Paddle takes `input=` too.
        ("torch.special.cos", "(input)", "paddle.cos", "(x, name=None)", None),
    ],
)
def test_without_a_table_the_signatures_decide_the_category(
    lint, api, signature, target, paddle_signature, advice
):
    found = lint(without_table(api, signature, target, paddle_signature), api=api)
    assert rules(found) == ["category/understated"] * bool(advice)
    assert all(advice in finding["message"] for finding in found)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("| input |", f"{HEADER}| --- | --- | --- |\n| input |", "format/page-layout"),
        ("| out |", f"{HEADER}| out |", "format/page-layout"),
        ("| out |", "| **torch** | **Paddle** | 说明 |\n| out |", "format/page-layout"),
        ("| out |", "| pytorch | paddle | 备注 |\n| out |", "format/page-layout"),
        ("| input |", "| --- | --- | --- |\n| input |", "format/page-layout"),
        ("| out |", "| --- | --- | --- |\n| out |", "format/page-layout"),
        ("| 轴，", "| 备注中的轴，", None),
        ("| 轴，", "| PaddlePaddle 中的轴，", None),
        (PADDLE_HALF, "", "example/missing-half"),
        (PADDLE_HALF, "\n# Paddle 写法\n", "example/missing-half"),
        (PADDLE_HALF, "\n# Paddle 写法\n# 同上\n", "example/missing-half"),
        (PADDLE_HALF, "\n# Paddle 写法\npass\n", "example/missing-half"),
        (PADDLE_HALF, "\n# Paddle 写法\nimport paddle\n...\n", "example/missing-half"),
        (PADDLE_HALF, f"```\n```python{PADDLE_HALF}", None),
        ("# PyTorch 写法\ntorch.f(x, out=y)\n", "", "example/missing-half"),
        ("#### out", f"{SECOND_EXAMPLE}#### out", "example/missing-half"),
        (f"# PyTorch 写法\ntorch.f(x, out=y)\n{PADDLE_HALF}", "out = y\n", "example/missing-half"),
        ("需要转写", "暂无转写方式", "example/contradicts-row"),
        ("需要转写", "为 Tensor 时需要转写，否则暂无转写方式", None),
        ("输出，Paddle 无此参数，需要转写", "传入的输出，Paddle 无此参数", "note/undecided"),
        ("Paddle 无此参数，需要转写", "Paddle 不支持此参数", "note/undecided"),
        ("需要转写", "可通过赋值实现", None),
        ("轴，仅参数名不一致", "轴，两者用法不一致", "note/undecided-difference"),
        ("轴，仅参数名不一致", "轴，Paddle 暂不支持负数", "note/undecided-difference"),
        ("| 轴，", "| 轴，PyTorch 和 Paddle 均不支持负数，", None),
        ("| 轴，", "| 轴，Paddle 支持负数而 PyTorch 不支持，", None),
        ("| 轴，仅参数名不一致。", "| The axis in Paddle.", "wording/not-chinese"),
        ("轴，仅参数名不一致", "轴，Paddle 不支持负数，应设置为非负数", None),
        ("| - | dtype |", "| - | axis | 轴，需要转写。 |\n| - | dtype |", "table/repeated-row"),
    ],
)
def test_one_fault_is_one_finding(lint, old, new, expected):
    assert old in PAGE
    assert rules(lint(PAGE.replace(old, new))) == ([expected] if expected else [])


def test_a_result_that_differs_needs_a_decision(lint):
    page = PAGE.replace("torch 参数更多", "返回参数类型不一致")
    page = page.replace(
        "\n\n### 转写示例", "\n| 返回值 | 返回值 | Paddle 返回列表。 |\n### 转写示例"
    )
    assert rules(lint(page)) == ["note/undecided-difference"]
    assert lint(page.replace("返回列表", "返回列表，暂无转写方式")) == []


def test_a_composite_that_states_a_gap_decides_it(lint):
    page = PAGE.replace("torch 参数更多", "组合替代实现")
    assert lint(page) == []
    assert rules(lint(page.replace("，需要转写", ""))) == ["note/undecided"]


def test_a_row_that_leaves_out_the_sources_name_is_one_finding(lint):
    (finding,) = lint(PAGE.replace("*, out=None)", "*, out=None, dtype=None)"))
    assert (finding["rule"], finding["param"]) == ("table/unpaired", "dtype")


@pytest.mark.parametrize(
    ("api", "signature", "target", "paddle_signature", "is_reported"),
    [
        ("torch.Tensor.maximum", "(other)", "paddle.Tensor.maximum", "(y)", False),
        ("torch.maximum", "(input, other, *, out=None)", "paddle.maximum", "(x, y)", True),
    ],
)
def test_paddles_out_must_be_listed_only_where_the_source_has_one(
    lint, api, signature, target, paddle_signature, is_reported
):
    found = lint(without_table(api, signature, target, paddle_signature), "--frameworks", api=api)
    assert ("framework/omitted-parameter" in rules(found)) == is_reported


def test_the_faults_of_one_signature_are_one_finding_that_names_each(lint):
    signature = "(input, beta=2, limit=20)"
    api = "torch.nn.functional.softplus"
    (finding,) = lint(
        without_table(api, signature, "paddlenlp.f", signature), "--frameworks", api=api
    )
    assert finding["rule"] == "framework/stale-name"
    assert finding["message"].startswith("There is no `limit`. `beta` defaults to `1")
    assert finding["message"].count(api) == 1


@pytest.mark.parametrize(
    ("note", "is_enough"),
    [
        ("轴，参数名一致", False),
        ("轴的参数名", False),
        ("不同的轴", False),
        ("轴，参数名称有区别", True),
        ("轴，仅参数名大小写的区别", True),
    ],
)
def test_a_note_must_say_that_the_name_differs(lint, note, is_enough):
    found = lint(PAGE.replace("轴，仅参数名不一致", note))
    assert rules(found) == ["note/missing-verdict"] * (not is_enough)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("paddle.assign(paddle.f(x), y)", "...", ["example/missing-half"]),
        (
            "# PyTorch",
            "# PyTorch 写法\ntorch.f(x)\n# Paddle 写法\n# PyTorch",
            ["example/missing-half"],
        ),
        ("# PyTorch", "# PyTorch 写法\ntorch.f(x)\n# Paddle 写法\n# 删去即可\n# PyTorch", []),
        ("需要转写", "用于删除旧值", ["note/undecided"]),
    ],
)
def test_a_placeholder_is_no_half_and_a_description_no_decision(lint, old, new, expected):
    assert old in PAGE
    assert rules(lint(PAGE.replace(old, new))) == expected


@pytest.mark.parametrize(
    ("api", "signature", "expected"),
    [
        ("torchvision.models.resnet34", "(pretrained=False, progress=True, *, weights=None)", None),
        ("torchvision.models.resnet34", "(weights=None, progress=True)", "stale-order"),
        ("torch.fft.fft", "(input, n=None, dim=-1, norm='backward', *, out=None)", None),
        ("torch.fft.fft", "(input, n=None, dim=LAST_DIM, norm=None, *, out=None)", None),
        ("torch.fft.fft", "(input, n=None, dim=-1, norm='ortho', *, out=None)", "stale-default"),
        ("torch.trapezoid", "(y, x=None, *, dx=1, dim=-1)", None),
        ("torch.trapezoid", "(y, x=None, *, step=1, dim=-1)", "stale-name"),
        ("torch.trapezoid", "(y, x=None, *, dx=None, dim=-1)", None),
        ("torch.trapezoid", "(y, x=None, *, dx=2, dim=-1)", "stale-name"),
        ("torch.nn.functional.relu", "(input, inplace=IN_PLACE)", "stale-default"),
        ("torch.nn.functional.gelu", "(input, *, approximate=Form.NONE)", None),
        ("torch.nn.functional.gelu", "(input, *, approximate=Form.TANH)", "stale-default"),
        (
            "torchvision.models.resnet34",
            "(pretrained=0, weights=None, progress=True)",
            "stale-order",
        ),
        (
            "torchvision.models.resnet34",
            "(progress=True, pretrained=0, *, weights=None)",
            "stale-order",
        ),
        (
            "torch.asarray",
            "(obj, *, dtype=None, device=None, copy=None, requires_grad=False)",
            None,
        ),
        (
            "torch.asarray",
            "(obj, *, dtype=None, device=None, copy=None, requires_grad=True)",
            "stale-default",
        ),
    ],
)
def test_a_page_may_write_as_the_manual_does_but_no_wrong_value(lint, api, signature, expected):
    found = lint(without_table(api, signature, "paddlenlp.f", signature), "--frameworks", api=api)
    assert rules(found) == ([f"framework/{expected}"] if expected else [])


@pytest.mark.parametrize(
    ("name", "expected"), [("orig_func", []), ("mode", ["framework/stale-name"])]
)
def test_a_page_shares_only_the_very_exception_of_the_packaged_record(lint, name, expected):
    api, signature = "torch.no_grad", f"({name}=None)"
    found = lint(without_table(api, signature, "paddlenlp.f", signature), "--frameworks", api=api)
    assert rules(found) == expected


@pytest.mark.parametrize(
    ("summary", "is_excused"),
    [("用于删除元素", False), ("该 API 已被删除", True), ("PyTorch 没有这个函数", True)],
)
def test_only_a_statement_of_removal_excuses_an_absent_api(lint, summary, is_excused):
    page = without_table("torch.gone", "(x)", "paddlenlp.f", "(x)").replace("如下", summary)
    found = lint(page, "--frameworks", api="torch.gone")
    assert rules(found) == ["framework/no-such-api"] * (not is_excused)


@pytest.mark.parametrize(
    ("target", "meant"),
    [
        ("paddle.stft", "paddle.signal.stft"),
        ("paddle.leaky_relu", "paddle.nn.functional.leaky_relu"),
        ("paddle.nn.RELU", "paddle.nn.ReLU"),
        ("paddle.matmull", "paddle.matmul"),
    ],
)
def test_an_absent_api_is_first_looked_for_in_other_namespaces(lint, target, meant):
    found = lint(without_table("torch.abs", "(x)", target, "(x)"), "--frameworks", api="torch.abs")
    (message,) = (one["message"] for one in found if one["rule"] == "framework/no-such-api")
    assert message.endswith(f"Did you mean `{meant}`?")
