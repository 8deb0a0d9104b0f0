import json
import shutil

import pytest

from mapdoc.records.model import Example, Record, Row, Section, Target
from support import Workspace
from upstream.samples import reimported, rendered, tree

RECORDS = [
    """
    api: torch.swap
    description: 交换两个轴。
    signature: (input, first, second, sorted=True, *, out=None)
    paddle: {api: paddle.reorder, signature: "(x, axes, unsorted=False, copy=False, name=None)"}
    params:
      - {torch: input, paddle: x, note: 数据。}
      - {torch: [first, second], paddle: axes, note: 两个轴。, convert: "[first, second]"}
      - {torch: sorted, paddle: unsorted, note: 是否排序。, convert: not sorted}
      - {torch: out, action: rewrite, note: 存放结果的位置。}
      - {paddle: copy, note: 是否复制。, set: "True"}
    by_keyword: true
    examples:
      - for: [first, second, sorted]
        setup: x = torch.ones(2, 3)
        torch: y = torch.swap(x, 0, 1, sorted=False)
        paddle: y = paddle.reorder(x, axes=[0, 1], unsorted=True, copy=True)
      - for: [out]
        title: 写入已有的变量
        torch: torch.swap(x, 0, 1, out=y)
        paddle: paddle.assign(paddle.reorder(x, [0, 1], copy=True), y)
    caveats:
      - {when: {device: cpu}, note: 结果不连续。}
    alternatives:
      - {api: paddle.swapaxes, note: 不排序。}
    """,
    """
    api: torch.Tensor.spin
    signature: (turns, fast=False)
    paddle: {api: paddle.linalg.spin, signature: "(x, turns, fast=False, name=None)"}
    params:
      - {torch: turns, paddle: turns, note: 圈数。}
      - {torch: fast, paddle: fast, note: 是否加速。}
    """,
    """
    api: torch.pick
    signature: (input)
    paddle: {api: paddle.pick, signature: (x)}
    params:
      - {torch: input, paddle: x, note: 数据。}
    examples:
      - {torch: torch.pick(a), paddle: paddle.pick(a)}
    overloads:
      - signature: (input, low=1)
        paddle: {api: paddle.pick_above, signature: "(x, low=None)"}
        params:
          - {torch: input, paddle: x, note: 数据。}
          - {torch: low, paddle: low, note: 下界。, same_default: true}
    """,
    """
    api: torch.twice
    signature: (input)
    examples:
      - {torch: y = torch.twice(x), paddle: y = x + x}
    """,
    """
    api: torch.same
    description: 原样返回。
    signature: ()
    paddle: {api: paddle.same, signature: ()}
    """,
    "api: torch.exchange\nalias_of: torch.swap\n",
    "api: torch.gone\nstate: missing\nreason: 依赖特定硬件。\n",
    "api: torch.soon\nstate: in-development\nreason: 正在设计。\n",
    "api: torch.hint\nstate: removable\nreason: 只是提示。\n",
]
GUIDE = "guides/model_convert/convert_from_pytorch"
SWAP = "out/api_difference/input_args_usage_diff/torch.swap.md"


@pytest.fixture
def catalogue(project):
    for record in RECORDS:
        project.record(record)
    return project


def test_a_page_follows_the_grammar(catalogue):
    catalogue.mapdoc("render", "--out", "out")
    lines = [line for line in catalogue.read(SWAP).splitlines() if line]
    assert lines[:4] == [
        "## [ 输入参数用法不一致 ]torch.swap",
        "### [torch.swap](https://docs.pytorch.org/docs/stable/search.html?q=torch.swap)",
        "```python",
        "torch.swap(input, first, second, sorted=True, *, out=None)",
    ]
    assert lines[9:] == [
        "交换两个轴。两者 `first`、`second`、`sorted` 的参数用法不一致。",
        "`sorted`（Paddle 的 `unsorted`）的参数位置不同，需按关键字传入。",
        "也可以使用 `paddle.swapaxes`：不排序。",
        "转写时需注意：",
        "- 在 CPU 上，结果不连续。",
        "### 参数映射",
        "| PyTorch | PaddlePaddle | 备注 |",
        "| --- | --- | --- |",
        "| input | x | 数据。仅参数名不一致。 |",
        "| first | axes | 两个轴。参数用法不一致，需要转写。Paddle 需传入 `[first, second]`。 |",
        "| second | axes | 两个轴。参数用法不一致，需要转写。Paddle 需传入 `[first, second]`。 |",
        "| sorted | unsorted | 是否排序。参数用法不一致，需要转写。Paddle 需传入 `not sorted`。 |",
        "| out | - | 存放结果的位置。Paddle 无此参数，需要转写。 |",
        "| - | copy | 是否复制。PyTorch 无此参数，Paddle 需设置为 `True`。 |",
        "### 转写示例",
        "#### first、second、sorted",
        "```python",
        "# PyTorch 写法",
        "x = torch.ones(2, 3)",
        "y = torch.swap(x, 0, 1, sorted=False)",
        "# Paddle 写法",
        "x = paddle.ones(2, 3)",
        "y = paddle.reorder(x, axes=[0, 1], unsorted=True, copy=True)",
        "```",
        "#### out：写入已有的变量",
        "```python",
        "# PyTorch 写法",
        "torch.swap(x, 0, 1, out=y)",
        "# Paddle 写法",
        "paddle.assign(paddle.reorder(x, [0, 1], copy=True), y)",
        "```",
    ]


def test_each_category_gets_the_parts_that_it_allows(catalogue):
    catalogue.mapdoc("render", "--out", "out")
    pages = {
        path: data.decode() for path, data in tree(catalogue.root / "out/api_difference").items()
    }
    assert {path: ("参数映射" in page, "转写示例" in page) for path, page in pages.items()} == {
        "args_name_diff/torch.pick.md": (True, False),
        "composite_implement/torch.twice.md": (False, True),
        "input_args_usage_diff/torch.swap.md": (True, True),
        "invok_only_diff/torch.Tensor.spin.md": (False, True),
    }
    spin = pages["invok_only_diff/torch.Tensor.spin.md"]
    assert (
        "result = x.spin(turns)\n\n# Paddle 写法\nresult = paddle.linalg.spin(x, turns)\n" in spin
    )
    overloaded = [line for line in pages["args_name_diff/torch.pick.md"].splitlines() if line]
    assert "重载" in overloaded[1]
    assert overloaded.count("-" * 97) == 2


def test_the_index_and_the_export(catalogue):
    catalogue.mapdoc("render", "--out", "out")
    groups = catalogue.read("out/pytorch_api_mapping_cn.md").split("\n### ")[1:]
    assert [group.count("\n| ") - 2 for group in groups] == [1, 1, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1, 2]
    page = (
        f"https://www.paddlepaddle.org.cn/documentation/docs/zh/develop/{GUIDE}/{SWAP[4:-3]}.html"
    )
    assert f"| API 别名 | `torch.swap` 的别名。[差异对比]({page}) |" in groups[11]
    export = json.loads(catalogue.read("out/api_difference_info.json"))
    assert [entry["src_api"] for entry in export] == [
        "torch.Tensor.spin",
        "torch.pick",
        "torch.swap",
        "torch.twice",
    ]
    assert export[1]["args_mapping"] == [
        {"src_arg": "input", "dst_arg": "x", "note": "数据。仅参数名不一致。"}
    ]
    assert list(export[3]) == [
        "source_file",
        "src_api",
        "mapping_type",
        "src_api_url",
        "src_signature",
    ]


def test_a_conversion_without_an_example_gets_one(project):
    project.record(RECORDS[0].partition("    examples:")[0])
    project.mapdoc("render", "--out", "out")
    assert (
        "#### sorted：是否排序\n\n```python\n# PyTorch 写法\n"
        "result = torch.swap(input, first, second, sorted=sorted)\n\n"
        "# Paddle 写法\n"
        "result = paddle.reorder(input, [first, second], unsorted=not sorted, copy=True)\n"
    ) in project.read(SWAP)


def test_pages_survive_the_round_trip_and_lint_clean(catalogue, tmp_path):
    assert catalogue.findings() == []
    first, second = tmp_path / "first", tmp_path / "second"
    catalogue.mapdoc("render", "--out", first)
    second.mkdir()
    other = Workspace(second)
    other.mapdoc("import", first)
    other.mapdoc("render", "--out", "out")
    assert tree(second / "out") == tree(first)
    assert other.findings(*first.glob("api_difference/*/*.md")) == []


def test_only_our_own_files_change(catalogue):
    mine = catalogue.write("out/api_difference/composite_implement/torch.twice.md", "mine")
    assert "torch.twice.md: kept" in catalogue.mapdoc("render", "--out", "out", expect=1).stdout
    (catalogue.root / "mappings/torch/torch.twice.yaml").unlink()
    (catalogue.root / "mappings/torch/torch.pick.yaml").unlink()
    assert "2 written, 2 unchanged, 1 removed" in catalogue.mapdoc("render", "--out", "out").stderr
    assert mine.read_text() == "mine"
    assert not (catalogue.root / "out/api_difference/args_name_diff").exists()


def test_a_broken_record_hides_no_other(catalogue):
    catalogue.write("mappings/torch/torch.bad.yaml", "api: [\n")
    assert "torch.bad.yaml:" in catalogue.mapdoc("render", "--out", "out", expect=1).stdout
    assert (catalogue.root / SWAP).exists()


@pytest.mark.parametrize("slip", [("api:", "api: ["), ("paddle:", "padle:"), ("params:", "parms:")])
def test_a_typo_takes_nothing_from_what_was_rendered(catalogue, slip):
    catalogue.mapdoc("render", "--out", "out")
    before, path = tree(catalogue.root / "out"), "mappings/torch/torch.swap.yaml"
    sound = catalogue.read(path)
    catalogue.write(path, sound.replace(*slip, 1).encode())
    catalogue.record("api: torch.new\nexamples: [{torch: y = torch.new(x), paddle: y = x}]")
    assert "nothing is removed" in catalogue.mapdoc("render", "--out", "out", expect=1).stdout
    assert before.items() <= tree(catalogue.root / "out").items()
    assert (catalogue.root / "out/api_difference/composite_implement/torch.new.md").exists()
    catalogue.write(path, sound.encode())
    catalogue.mapdoc("render", "--out", "out")
    catalogue.mapdoc("render", "--out", "fresh")
    assert catalogue.files("out") == catalogue.files("fresh")


def test_an_empty_project_removes_nothing(catalogue):
    catalogue.mapdoc("render", "--out", "out")
    before = catalogue.files("out")
    shutil.rmtree(catalogue.root / "mappings/torch")
    assert "no usable record" in catalogue.mapdoc("render", "--out", "out", expect=2).stderr
    assert catalogue.files("out") == before


def test_a_project_may_have_its_own_template(catalogue):
    catalogue.write("mappings/_config.yaml", "templates: own\n")
    catalogue.write("own/upstream/page.md.j2", "{{ page.api }}\n")
    catalogue.mapdoc("render", "--out", "out")
    assert catalogue.read(SWAP) == "torch.swap\n"
    catalogue.write("own/upstream/page.md.j2", "\n{% if %}")
    assert "page.md.j2:2: " in catalogue.mapdoc("render", "--out", "out", expect=2).stderr


def test_a_title_that_may_not_be_a_heading_is_a_sentence(project):
    project.record(RECORDS[3].replace("{torch: y", "{title: 相加, markdown: true, torch: y"))
    project.mapdoc("render", "--out", "out")
    page = project.read("out/api_difference/composite_implement/torch.twice.md")
    assert "### 转写示例\n\n相加。\n\n```python" in page


def test_a_recipe_with_no_example_is_shown_as_one(project):
    project.record("api: torch.twice\nsignature: (input)\nrecipe: input * 2\n")
    project.mapdoc("render", "--out", "out")
    page = project.read("out/api_difference/composite_implement/torch.twice.md")
    assert "result = torch.twice(input)\n\n# Paddle 写法\nresult = input * 2" in page


def test_rows_follow_the_signature_whatever_the_record_does(project):
    rows = [line for line in RECORDS[0].splitlines(keepends=True) if "note" in line][:5]
    project.record(RECORDS[0].replace("".join(rows), "".join(reversed(rows))))
    project.mapdoc("render", "--out", "out")
    names = [line.split()[1] for line in project.read(SWAP).splitlines() if line.startswith("|")]
    assert names[2:] == ["input", "first", "second", "sorted", "out", "-"]


def test_a_page_with_no_table_still_warns_of_moved_parameters():
    rows = (Row(("a",), ("x",), keyword_alias=True), Row(("b",), ("y",), keyword_alias=True))
    main = Section("(a, b)", Target("paddle.f", "(y, x)"), params=rows)
    files = rendered(Record("torch.f", main=main))
    page = files["api_difference/invok_only_diff/torch.f.md"]
    assert "`a`（Paddle 的 `x`）、`b`（Paddle 的 `y`）的参数位置不同，需按关键字传入。" in page
    assert "paddle.f(x=a, y=b)" in page
    assert rendered(*reimported(files)) == files


def test_a_name_with_a_leading_underscore_survives_in_a_heading():
    rows, example = (Row(("_a",), action="rewrite"),), Example(("_a",), torch="1", paddle="2")
    main = Section("(_a)", Target("paddle.f", "()"), params=rows, examples=(example,))
    (again,) = reimported(rendered(Record("torch.f", main=main)))
    assert [(e.for_, e.title) for e in again.main.examples] == [(("_a",), None)]
