"""What upstream's validator refuses, lint reports, once."""

import pytest

from rule_support import PAGE, found_in

PATH = "api_difference/torch_more_args/torch.f.md"
TITLE, _, SECTION = PAGE.partition("\n")
LINE = "-" * 97
OVERLOADED = f"{TITLE}\n该 API 有两个重载。\n\n{LINE}\n{SECTION}\n{LINE}\n{SECTION}"
STARRED = PAGE.replace("torch.f(input,", "torch.f(*input,").replace("dim=0, *,", "dim=0,")


@pytest.mark.parametrize(
    ("page", "old", "new", "expected"),
    [
        (PAGE, "", "", []),
        (OVERLOADED, "", "", []),
        (PAGE, "| x |", "| <font color='red'> x </font> |", ["upstream/cell"]),
        (PAGE, "| x |", "| `x` |", ["upstream/cell"]),
        (PAGE, "| out | - |", "| out | -- |", ["upstream/cell"]),
        (PAGE, "## [ torch", "前言。\n## [ torch", ["upstream/title"]),
        (PAGE, "### [torch.f]", "前言。\n### [torch.f]", ["upstream/stray-text"]),
        (PAGE, "### [paddle.f]", "说明。\n### [paddle.f]", ["upstream/stray-text"]),
        (PAGE, "### 参数映射", "### 注意\n### 参数映射", ["upstream/stray-text"]),
        (PAGE, "### 转写示例", "注意。\n### 转写示例", ["upstream/stray-text"]),
        (PAGE, "#### out：指定输出\n", "", ["upstream/example-heading"]),
        (PAGE, "需要转写", "暂无转写方式", ["upstream/example-heading"]),
        (PAGE, "name=None)", "name=None) -> Tensor", ["upstream/signature"]),
        (PAGE, "| 轴，", "| 轴，即 `a \\| b`，", ["upstream/note"]),
        (PAGE, "保持默认即可。", "保持默认即可", ["punctuation/final-stop"]),
        (OVERLOADED, LINE, LINE[1:], ["upstream/overloads"]),
        (OVERLOADED, "重载", "用法", ["upstream/overloads"]),
    ],
)
def test_a_refused_page_has_one_finding(page, old, new, expected):
    assert old in page
    assert found_in(PATH, page.replace(old, new, 1)) == expected


@pytest.mark.parametrize(("cell", "is_refused"), [("*input", 0), ("input", 1), ("\\*input", 1)])
def test_a_row_keeps_its_star(cell, is_refused):
    found = found_in(PATH, STARRED.replace("| input |", f"| {cell} |"))
    assert found.count("upstream/cell") == is_refused


def test_the_sources_cell_has_one_name():
    page = PAGE.replace(
        "| input | x | 输入，仅参数名不一致。 |\n| dim | axis", "| input, dim | x, axis"
    )
    assert "upstream/cell" in found_in(PATH, page)


def test_the_2024_layout_is_exempt():
    page = PAGE.replace("| x |", "| <font color='red'> x </font> |")
    assert found_in("api_difference/ops/torch.f.md", page) == []
    assert found_in("drafts/torch.f.md", page) == ["upstream/cell"]
