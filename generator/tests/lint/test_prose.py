"""What the prose rules find, what they leave alone, and what a fix may touch."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdoc.core.source import Source
from mapdoc.lint.check import Context, check_all
from mapdoc.lint.fix import fixed
from prose_support import STYLES, description, lint, page, record


@pytest.mark.parametrize(
    "text",
    [
        "形状为 [N, C] 或 (N, C, H)，至多 1,000 个。",
        "取值在 [0, 1) 或 (0, 1] 之内。",
        "写作 gpu:设备编号，如 `gpu:0`。",
        "依此类推……",
        "可以省略（默认为 0）。",
        "可以省略。（默认为 0。）",
        "形状为 [批大小, 通道数]。",
        "等于 max(输入, 0)。",
        "可选 'none', 'mean', 'sum'。",
        "支持 float32, float64 和 int32。",
        "默认为 1.，也可以是 0.。",
        "后缀为：.pdparams。",
        "即 $a,b$ 与 `a,,b中`。",
        "见 https://example.com/文档a,b?c=1 。",
        "见[说明](https://example.com/a_(b)#参数x)。",
        "分两步：1) 排序；2) 去重。",
        "要求 a != b，且 x[:, 0] 非空。",
        "此时无需转写。",
        "先导入 torch 再调用。",
        "属于 paddle 参数更多一类，见 paddle.nn.Layer 与 pytorch/vision。",
        "形状为 [..., N]，其余同上。",
        "目的的确如此。",
        "**注意：** 只支持 *args 形式。",
        "保存到 /data/模型a/b.bin 中。",
    ],
)
def test_right_prose_is_left_alone(text):
    assert lint(record(text)) == lint(page(text)) == []


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("默认为 True。，PyTorch 无此参数。", "默认为 True。PyTorch 无此参数。"),
        ("默认为 True。,PyTorch 无此参数。", "默认为 True。PyTorch 无此参数。"),
        ("目标步长,。", "目标步长。"),
        ("类型为 int64。 ，可以省略。", "类型为 int64。可以省略。"),
        ("对称窗口，，功能相反。", "对称窗口，功能相反。"),
        ("输出的 Tensor, Paddle 无此参数。", "输出的 Tensor，Paddle 无此参数。"),
        ("默认为 None, dim 不能为负。", "默认为 None，dim 不能为负。"),
        ("输入的 Tensor.可以为空.", "输入的 Tensor。可以为空。"),
        ("取值如下: 0 或 1;其余无效", "取值如下：0 或 1；其余无效。"),
        ("向下取整 (默认) 或截断，", "向下取整（默认）或截断。"),
        ("默认为-1，同torch.logdet", "默认为 -1，同 torch.logdet。"),
        ("当`a,b`为 true 时", "当 `a,b` 为 True 时。"),
        (
            "pytorch 的 api 返回 tensor ， paddle 没有此字段",
            "PyTorch 的 API 返回 Tensor，Paddle 无此参数。",
        ),
        ("torch 返回元组，Paddle 返回列表。", "PyTorch 返回元组，Paddle 返回列表。"),
        ("⽀持３个\u00a0Tesnor\u200b。", "支持 3 个 Tensor。"),
    ],
)
def test_wrong_prose_is_mended_in_every_style(wrong, right):
    for style in ("single", "double", "literal", "folded"):
        mended = fixed(record(wrong, style), lint, unsafe=True)
        assert mended.text == record(right, style).text
        assert lint(mended) == []
    assert fixed(page(wrong), lint, unsafe=True).text == page(right).text


def test_a_finding_points_at_its_character_through_escapes_and_folds():
    text = 'api: torch.abs\ndescription: "a \\"b\\" 是第一行，\n  第二行。。"\n'
    (finding,) = lint(Source("torch.abs.yaml", text))
    assert (finding.rule, finding.line, finding.column) == ("punctuation/doubled", 3, 6)


def test_a_fix_that_would_change_how_yaml_reads_is_left_out():
    # Without its comma the value would start a comment. The other fix still goes in.
    mended = fixed(record("，#号表示Tensor。", "plain"), lint, unsafe=True)
    assert description(mended) == "，#号表示 Tensor。"


def test_english_gets_the_checks_that_fit_it():
    text = "api: torch.abs\ndescription:\n  zh: 绝对值。\n  en: {}\n"
    right = "It's the size, e.g., of x (see: `abs`); no more, etc."
    assert lint(Source("torch.abs.yaml", text.format(json.dumps(right)))) == []
    mended = fixed(
        Source("torch.abs.yaml", text.format("As in Pytorch,, but exact")), lint, unsafe=True
    )
    assert mended.text == text.format("As in PyTorch, but exact.")


def test_titles_lists_and_lead_ins_need_no_stop():
    text = (
        "api: torch.abs\nprose: |\n  有两点不同：\n\n  - 类型\n  - 形状\n"
        "examples:\n  - title: 指定输出\n    note: 写法如下：\n    code: x = 1\n"
    )
    assert lint(Source("torch.abs.yaml", text)) == []


def test_a_comment_in_code_is_checked_but_never_fixed():
    text = "api: torch.abs\nexamples:\n  - code: |\n      x = '第1个'  # 输入Tensor, 一维\n"
    (finding,) = lint(Source("torch.abs.yaml", text))
    assert (finding.rule, finding.line) == ("spacing/han-latin", 4)
    assert not (finding.fix or finding.unsafe_fix)


PROTECTED = ["`a,中b。，`", "$x,中y$", " https://example.com/中a,b?c ", "[N, C]"]
PIECES = [*"，。、：,.;:()（） #'\"-*_a1中文", "Pytorch", "需转写", "__len__", "⼊", *PROTECTED]


@given(st.lists(st.sampled_from(PIECES), max_size=12), st.sampled_from(sorted(STYLES)))
def test_fixes_settle_and_keep_words_code_and_structure(pieces, style):
    source = record("始" + "".join(pieces), style)
    if (before := description(source)) is None:
        return
    mended = fixed(source, lint, unsafe=True)
    after = description(mended)
    assert fixed(mended, lint, unsafe=True).text == mended.text
    for kept in (*map(str.strip, PROTECTED), "中", "文", "1", "#"):
        assert after.count(kept) == before.count(kept)
    assert re.match("api: torch.abs\ndescription: ", mended.text)


@given(st.text(alphabet="`$\\<>[]()'\"_*|#，。 \n\t\x00\x01\xa0a中", max_size=40))
def test_any_text_gives_findings_inside_the_file(text):
    for source in (record(text, "escaped"), page(text)):
        lines = source.text.split("\n")
        for finding in lint(source):
            assert 1 <= finding.column <= len(lines[finding.line - 1]) + 1


@given(
    st.lists(st.lists(st.sampled_from([*PIECES, "api", "`", "$", "\0"]), max_size=4), max_size=5)
)
def test_files_checked_together_get_what_each_gets_alone(texts):
    sources = [record("".join(pieces), "double") for pieces in texts]
    alone = [check_all([source], Context.of(None))[0] for source in sources]
    assert check_all(sources, Context.of(None)) == alone


@pytest.mark.parametrize(
    ("title", "rule"),
    [
        ("## [torch 参数更多 ]torch.abs", "spacing/heading"),
        ("## [ torch参数更多 ]torch.abs", "spacing/heading"),
        ("##[ torch 参数更多 ]torch.abs", "spacing/heading"),
        ("## [ PyTorch 参数更多 ]torch.abs", "wording/label"),
    ],
)
def test_a_title_is_put_in_its_fixed_form(title, rule):
    source = Source("torch.abs.md", f"{title}\r\n")
    assert [finding.rule for finding in lint(source)] == [rule]
    assert fixed(source, lint, unsafe=True).text == "## [ torch 参数更多 ]torch.abs\r\n"


def test_a_space_before_the_api_is_wrong_only_in_the_present_layout():
    title = "## [ torch 参数更多 ] torch.abs\n"
    assert lint(Source("ops/torch.abs.md", title)) == []
    assert len(lint(Source("torch_more_args/torch.abs.md", title))) == 1


def test_a_parameter_named_tensor_keeps_its_case():
    text = "api: torch.abs\nsignature: ({})\ndescription: 修改 tensor 的值。\n"
    assert lint(Source("torch.abs.yaml", text.format("tensor"))) == []
    assert len(lint(Source("torch.abs.yaml", text.format("input")))) == 1


def test_a_fix_among_escapes_lands_in_its_place_or_is_left_out():
    assert (
        description(fixed(record("始，`a,中b。，`", "escaped"), lint, unsafe=True))
        == "始，`a,中b。，`。"
    )
    assert description(fixed(record("始a", "escaped"), lint, unsafe=True)) == "始a。"
