"""Which examples and words a page gets, and which pages `render` writes."""

import pytest

from support import Workspace
from upstream.samples import tree

SHIFT = """
api: torch.shift
signature: (input, step=1, *, out=None)
paddle: {api: paddle.shift, signature: "(x, step=1)"}
params:
  - {torch: input, paddle: x, note: 数据。}
  - {torch: step, paddle: step, note: 步数；Paddle 不接受负数。}
  - {torch: out, action: rewrite, note: 存放结果的位置。}
examples:
  - {title: 常见用法, torch: usual = torch.shift(x), paddle: usual = paddle.shift(x)}
  - {for: out, torch: "first = torch.shift(x, out=y)", paddle: "first = paddle.assign(x, y)"}
  - {for: out, torch: "second = torch.shift(x, out=y)", paddle: "second = paddle.assign(x, y)"}
"""
TWICE = "api: torch.twice\nsignature: (input)\nrecipe: input * 2\n"


def page(project, record):
    project.record(record)
    project.mapdoc("render", "--out", "out")
    (text,) = tree(project.root / "out/api_difference").values()
    return text.decode()


def names(project):
    return sorted(path.rpartition("/")[2] for path in tree(project.root / "out"))


def test_only_the_examples_that_the_table_calls_for_are_shown(project):
    text = page(project, SHIFT)
    assert [name in text for name in ("usual", "first", "second")] == [False, True, False]
    assert "#### out：存放结果的位置\n" in text


def test_import_keeps_every_example_of_a_page(project, tmp_path):
    text = page(project, SHIFT.replace("- {title", "- {markdown: true, title"))
    assert "常见用法。\n\n```python\n# PyTorch 写法\nusual" in text
    other = Workspace(tmp_path / "other")
    other.root.mkdir()
    other.mapdoc("import", project.root / "out")
    assert other.read("mappings/torch/torch.shift.yaml").count("markdown: true") == 1
    other.mapdoc("render", "--out", "out")
    assert tree(other.root / "out") == tree(project.root / "out")


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        (
            "x = torch.ones(2)",
            "# PyTorch 写法\nx = torch.ones(2)\ntorch.nn.functional.f(x, 'F.')\n\n"
            "# Paddle 写法\nimport math\nx = paddle.ones(2)\npaddle.nn.G()(x, -math.inf)\n",
        ),
        ("x = np.ones(2)", "```python\nimport numpy as np\nx = np.ones(2)\n\n# PyTorch"),
        ("import a as F", "import a as F\n\n# PyTorch 写法\nF.f(x, 'F.')\n"),
        (
            "x = nn.Linear(2, 2).weight",
            "使用相同的数据\nx = torch.nn.Linear(2, 2).weight\n\n# PyTorch",
        ),
    ],
)
def test_each_half_says_whose_names_and_inputs_it_uses(project, setup, code):
    halves = """torch: "F.f(x, 'F.')", paddle: "nn.G()(x, -inf)\""""
    assert code in page(project, f'api: torch.f\nexamples: [{{setup: "{setup}", {halves}}}]')


def test_a_target_with_no_rows_is_named_in_place_of_an_empty_table(project):
    text = page(project, TWICE + "composite: true\npaddle: {api: paddle.scale, signature: (x)}")
    assert "转写时用到 [`paddle.scale`](https://" in text
    assert "参数映射" not in text


def test_a_method_that_becomes_a_function_says_so_where_no_example_does(project):
    record = """
    api: torch.Tensor.cut
    signature: (size)
    paddle: {api: paddle.compat.cut, signature: "(x, length)"}
    params: [{torch: size, paddle: length, note: 长度。}]
    """
    assert "`x.cut(size)` 写成 `paddle.compat.cut(x, size)`。" in page(project, record)


@pytest.mark.parametrize(
    ("convert", "is_shown"),
    [("-step", True), ("1 if step else 2", True), ("step and out is None", False), ("...", False)],
)
def test_a_row_gives_its_conversion_only_where_that_is_plain(project, convert, is_shown):
    text = page(project, SHIFT.replace("paddle: step,", f"paddle: step, convert: '{convert}',"))
    assert (f"Paddle 需传入 `{convert}`" in text) is is_shown


def test_a_decision_that_the_note_limits_is_not_given_again_without_the_limit(project):
    record = SHIFT.replace("rewrite, note: 存放结果的位置。", "drop, note: 不读取它时可直接删除。")
    assert "| 不读取它时可直接删除。Paddle 无此参数。 |" in page(project, record)


def test_a_page_with_warnings_does_not_say_that_only_names_differ(project):
    record = "\n".join(SHIFT.replace(", *, out=None", "").split("\n")[:7])
    assert "两者仅参数名不一致。" in page(project, record)
    assert "两者的参数名不一致。" in page(project, record + "\ncaveats: [{note: 会溢出。}]")


def test_no_row_is_the_same_above_a_note_that_says_otherwise(project):
    text = page(project, SHIFT.replace("note: 数据。", "note: Paddle 只接受浮点数。"))
    assert "| Paddle 只接受浮点数。参数名不一致。 |" in text
    assert "step=1 -> step=1  名称相同。" in project.mapdoc("show", "torch.shift").stdout


@pytest.mark.parametrize(
    ("api", "target", "category"),
    [
        ("torch.nn.Conv2d.weight", "{api: paddle.nn.Conv2D.weight}", "API 完全一致"),
        (
            "torch.nn.Conv2d.weight",
            "{api: paddle.nn.Conv2D.weight, signature: ()}",
            "仅 API 调用方式不一致",
        ),
        ("torch.nn.Conv2d.groups", "{api: paddle.nn.Conv2D._groups}", "仅 API 调用方式不一致"),
        ("torch.Mode.FAST", "{api: paddle.Way.FAST}", "仅 API 调用方式不一致"),
    ],
)
def test_an_attribute_that_is_written_alike_is_identical(project, api, target, category):
    project.record(f"api: {api}\npaddle: {target}\n")
    project.mapdoc("render", "--out", "out")
    (row,) = [
        line for line in project.read("out/pytorch_api_mapping_cn.md").split("\n") if api in line
    ]
    assert f"| {category} |" in row


def test_lint_knows_an_attribute_by_its_example_where_paddles_signature_is_left_out(project):
    text = (
        "## [ 仅 API 调用方式不一致 ]torch.Tensor.ndim\n### [torch.Tensor.ndim](https://a.example)\n"
        "```python\ntorch.Tensor.ndim\n```\n调用方式不一致。\n### 转写示例\n"
        "```python\n# PyTorch 写法\nx.ndim\n\n# Paddle 写法\n{}\n```\n"
    )
    for paddle, is_reported in (("x.ndim", True), ("x.dim()", False)):
        project.write("torch.Tensor.ndim.md", text.format(paddle))
        rules = {finding["rule"] for finding in project.findings("torch.Tensor.ndim.md")}
        assert ("category/written-alike" in rules) is is_reported


def test_a_page_links_to_the_site_where_its_address_is_given(project):
    assert "完整页面" not in page(project, TWICE)
    project.write("mappings/_config.yaml", "site_url: https://example.org/maps/\n")
    assert "[完整页面](https://example.org/maps/api/torch.twice.html)" in page(project, TWICE)
    project.write("mappings/_config.yaml", "site_url: example.org\n")
    assert "no web address" in project.mapdoc("render", "--out", "out", expect=2).stderr


def test_an_imported_page_keeps_one_link_to_the_site(project):
    project.write("mappings/_config.yaml", "site_url: https://example.org\n")
    text = page(project, TWICE)
    project.mapdoc("import", "--force", "out")
    project.mapdoc("render", "--out", "out")
    assert "prose" in project.read("mappings/torch/torch.twice.yaml")
    assert project.read("out/api_difference/composite_implement/torch.twice.md") == text


def test_a_public_alias_of_a_private_api_says_what_to_write(project):
    project.record(TWICE.replace("twice", "_twice"))
    project.record("api: torch.twice\nalias_of: torch._twice\n")
    project.mapdoc("render", "--out", "out")
    assert "`torch.twice(input)` 写成 `input * 2`" in project.read("out/pytorch_api_mapping_cn.md")
    assert "only private" in project.mapdoc("render", "--out", "out", "torch.?twice").stdout


def test_a_title_that_may_not_be_a_heading_keeps_its_subject(project):
    example = "{for: step, title: 移动几格, markdown: true, torch: a, paddle: b}"
    assert "\nstep：移动几格。\n" in page(project, f"{SHIFT}  - {example}\n")


@pytest.mark.parametrize(("keys", "is_derived"), [("", False), ("by_keyword: true", True)])
def test_prose_on_the_order_of_arguments_stands_for_the_derived_sentence(project, keys, is_derived):
    record = f"""
    api: torch.f
    signature: (a, b)
    paddle: {{api: paddle.f, signature: "(b, a, c=1)"}}
    prose: 参数顺序不同，但 Paddle 两种都接受。
    params: [{{torch: a, paddle: a}}, {{torch: b, paddle: b}}, {{paddle: c}}]
    {keys}
    """
    assert ("需按关键字传入" in page(project, record)) is is_derived


def test_chosen_apis_are_rendered_and_nothing_else_changes(project):
    for record in (SHIFT, TWICE, TWICE.replace("twice", "nn.Twice")):
        project.record(record)
    project.mapdoc("render", "--out", "out", "torch.sh*", "nn.Twice")
    assert names(project) == ["torch.nn.Twice.md", "torch.shift.md"]
    project.mapdoc("render", "--out", "out")
    before = tree(project.root / "out")
    (project.root / "mappings/torch/torch.twice.yaml").unlink()
    project.record(SHIFT + "composite: true\n")
    project.mapdoc("render", "--out", "out", "torch.shift")
    after = tree(project.root / "out")
    assert sorted(path for path in before | after if before.get(path) != after.get(path)) == [
        "api_difference/composite_implement/torch.shift.md",
        "api_difference/torch_more_args/torch.shift.md",
    ]


def test_a_chosen_page_keeps_the_file_name_of_a_full_run(project):
    project.write("mappings/torch/torch.Twice__upper.yaml", TWICE.replace("twice", "Twice"))
    project.record(TWICE)
    project.mapdoc("render", "--out", "out", "torch.Twice")
    assert names(project) == ["torch.Twice__upper.md"]


def test_a_name_with_no_record_or_no_page_is_told(project):
    project.record(TWICE)
    project.record("api: torch.double\nalias_of: torch.twice\n")
    assert (
        "`torch.twice`" in project.mapdoc("render", "--out", "out", "torch.twic", expect=2).stderr
    )
    assert "has no page" in project.mapdoc("render", "--out", "out", "torch.double").stdout


@pytest.mark.parametrize(
    ("patterns", "has_page"),
    [([], False), (["torch.*"], False), (["torch._twice"], True), (["*", "torch._*"], True)],
)
def test_a_private_api_gets_a_page_only_if_named(project, patterns, has_page):
    project.record(TWICE.replace("twice", "_twice"))
    project.record(TWICE.replace("twice", "Tensor.__twice__"))
    project.mapdoc("render", "--out", "out", *patterns)
    assert ("torch._twice.md" in names(project)) is has_page
    assert ("torch.Tensor.__twice__.md" in names(project)) is (patterns != ["torch._twice"])
