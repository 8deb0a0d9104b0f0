import pytest

from mapdoc.catalogue.category import Category
from mapdoc.core.source import located
from mapdoc.records.writer import to_data
from mapdoc.upstream.claims import note_claims, summary_claims
from upstream.samples import PAGE, page_with, read


def place(page, value):
    return page.source.position(page.source.offset(value))


def test_a_page_as_written():
    page = read(PAGE, "torch.roll_by.md")
    (section,) = page.sections
    assert page.problems == ()
    assert (page.title.label, page.title.name) == ("torch 参数更多", "torch.roll_by")
    assert section.torch.url == "https://example.org/roll_by.html#a(b)"
    assert (section.paddle.name, section.paddle.url) == ("paddle.shift", "")
    assert section.tables[0].header == ("PyTorch", "PaddlePaddle", "备注")
    assert section.rows[0].cells[0] == "<font color='red'> input </font>"
    assert [claim.kind for claim in section.rows[2].claims] == ["torch-only", "rewrite"]
    assert [marker.line for marker in section.examples[0].markers] == [
        "# Pytorch 写法:",
        "# Paddle 写法",
    ]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_record_points_into_the_page(line_end):
    page = read(PAGE.replace("\n", line_end))
    main = page.record.main
    assert place(page, page.record.api) == (1, 19)
    assert place(page, main.params[0].torch[0]) == (24, 22)
    assert place(page, main.params[1].note.zh) == (25, 17)
    assert place(page, main.examples[0].paddle) == (38, 1)
    out = page.source.offset(main.signature, main.signature.index("out"))
    assert page.source.position(out) == (9, 15)
    assert to_data(page.record) == to_data(read(PAGE).record)


@pytest.mark.parametrize(
    ("damage", "rule", "line"),
    [
        (("out=None)\n```", "out=None)"), "format/page-layout", 5),
        (("| step |", "<<<<<<< ours\n| step |"), "format/merge-marker", 25),
        (("每次移动几格", "`a | b`"), "format/page-layout", 25),
        (("##  [torch 参数更多 ] torch.roll\\_by", ""), "format/page-layout", 1),
    ],
)
def test_a_malformed_page_is_read_as_far_as_it_goes(damage, rule, line):
    page = read(PAGE.replace(*damage))
    assert [(problem.rule, problem.line) for problem in page.problems] == [(rule, line)]
    assert page.record.api == "torch.roll_by"
    assert (len(page.record.main.params), len(page.record.main.examples)) == (4, 1)


def test_an_empty_page_takes_its_api_from_the_file():
    page = read("", "docs/torch.Tensor.T__upper.md")
    assert page.record.api == "torch.Tensor.T"
    assert len(page.problems) == 2


def test_overloads_are_sections():
    body = PAGE.partition("\n")[2]
    page = read(f"## [ torch 参数更多 ]torch.roll_by\n有重载。\n---\n{body}\n---\n{body}")
    assert page.preamble == ("有重载。",)
    assert [len(section.params) for section in page.record.sections] == [4, 4]


def test_maths_is_not_a_table():
    page = read(page_with("| a | a | 数。 |", summary="$$\n|x - y| - 1, & \\text{else}\n$$"))
    assert len(page.sections[0].tables) == 1
    assert page.record.main.prose.zh.startswith("$$\n|x - y|")


@pytest.mark.parametrize(
    ("note", "claims"),
    [
        ("轴，仅参数名不一致。", [("renamed", True)]),
        (
            "paddle 无此参数, 一般对训练结果影响不大，可直接删除",
            [("torch-only", True), ("drop", True)],
        ),
        ("为负时，需要转写。", [("rewrite", False)]),
        ("不需要转写，也不可直接删除。", []),
        ("形状与输入完全一致。", []),
        ("例如 `需要转写`。", []),
        ("Paddle 需设置为 `[1, 2]`。", [("set", True)]),
        ("Paddle 需设置为 1 或 2。", [("set", False)]),
    ],
)
def test_what_a_note_claims(note, claims):
    assert [(claim.kind, claim.whole) for claim in note_claims(located(note, 0))] == claims


def test_what_a_summary_claims():
    claims = summary_claims(
        "两者功能一致且参数用法一致，其中 Paddle 相比 PyTorch 支持更多其他参数，速度更快："
    )
    assert [claim.categories for claim in claims] == [(), (Category.PADDLE_MORE,)]


@pytest.mark.parametrize(
    ("code", "examples"),
    [
        (
            "# 其一\n# torch 写法\na\n# paddle\nb\n\n# 其二\n# PyTorch 写法\nc\n# Paddle 写法\nd",
            [
                {"setup": "# 其一", "torch": "a", "paddle": "b"},
                {"setup": "# 其二", "torch": "c", "paddle": "d"},
            ],
        ),
        ("a\n# Paddle 写法\nb", [{"code": "a\n# Paddle 写法\nb"}]),
        (
            "# PyTorch 写法\na\n# torch\nb\n# Paddle 写法\nc",
            [{"torch": "a\n# torch\nb", "paddle": "c"}],
        ),
    ],
)
def test_the_halves_of_a_fence(code, examples):
    page = read(page_with("", examples=f"### 转写示例\n```python\n{code}\n```"))
    assert to_data(page.record.main.examples) == examples
