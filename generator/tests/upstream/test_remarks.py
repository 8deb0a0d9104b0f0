"""What a page says of caveats and measurements, and where an API is filed."""

from textwrap import indent

import pytest

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_by_name
from mapdoc.catalogue.plan import plan_of
from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.observed.evidence import Evidence, dump_evidence, evidence_path
from mapdoc.observed.probes_version import PROBES
from mapdoc.records.project import Project
from upstream.format_rules import index_faults, index_rows, page_faults
from upstream.samples import imported, tree

SAME = """
api: torch.sqrt
signature: (x)
paddle: {api: paddle.sqrt, signature: (x)}
params: [{torch: x, paddle: x, note: 数据。}]
"""
RENAMED = """
api: torch.sqrt
signature: (input)
paddle: {api: paddle.sqrt, signature: (x)}
params: [{torch: input, paddle: x, note: 数据。}]
"""
LONG = "input.dtype == torch.float16 and input.ndim > 3 and input.numel() > 100"
FOUND = Difference("value", "negative", "torch.sqrt(n)", "paddle.sqrt(n)", "nan", "0.0")
TOLD = "遇到负数时，两者的结果也可能不同，且不报错。转写后请核对数值。"
CALLS = "  ```python\n  torch.sqrt(n)  # nan\n  paddle.sqrt(n)  # 0.0\n  ```"


def items(pages):
    (page,) = pages.values()
    return [line[2:] for line in page.splitlines() if line.startswith("- ")]


def render(project, record, *differences, runs=None, probes=PROBES):
    """The pages and the index's rows, once they are known to keep upstream's rules."""
    project.record(record)
    if differences:
        plan = plan_of("torch.sqrt", load_by_name(Project(project.root), "torch.sqrt")[0])
        ran = {"torch_version": "2.16.0", "paddle_version": "3.3.1", "device": "cpu", "calls": 9}
        text = dump_evidence(
            "torch.sqrt",
            fingerprint(plan),
            Evidence(
                differences=differences,
                examples=(ExampleRun("agrees", "", ""),) * len(plan.examples),
                caveats=runs or (None,) * len(plan.caveats),
                probes=probes,
                **ran,
            ),
        )
        project.write(evidence_path("torch.sqrt"), text.encode())
    project.mapdoc("render", "--out", "out")
    pages = {
        path: data.decode() for path, data in tree(project.root / "out").items() if "/" in path
    }
    index = project.read("out/pytorch_api_mapping_cn.md")
    assert [fault for path in pages for fault in page_faults(path, pages[path])] == []
    assert list(index_faults(index, pages)) == []
    return {path.partition("/")[2]: text for path, text in pages.items()}, index_rows(index)


def test_a_silent_difference_is_on_the_page(project):
    pages, _ = render(project, RENAMED, FOUND)
    assert f"- {TOLD}例如：\n\n{CALLS}" in pages["args_name_diff/torch.sqrt.md"]


def test_a_silent_difference_is_in_the_index_where_there_is_no_page(project):
    pages, rows = render(project, SAME, FOUND)
    assert pages == {}
    assert rows["API 完全一致"][0][4].endswith(TOLD)


@pytest.mark.parametrize("kind", ["value", "dtype", "error"])
def test_an_everyday_difference_is_not_filed_as_identical(project, kind):
    pages, rows = render(project, SAME, FOUND._replace(kind=kind, everyday=True))
    assert rows["API 完全一致"] == []
    assert CALLS in pages["output_args_type_diff/torch.sqrt.md"]


def test_a_recipe_is_not_filed_as_identical(project):
    pages, rows = render(project, SAME + "recipe: x ** 0.5\n")
    assert rows["API 完全一致"] == []
    assert "result = x ** 0.5" in pages["composite_implement/torch.sqrt.md"]


def test_a_recipe_is_told_where_examples_are_forbidden(project):
    pages, _ = render(project, RENAMED + "recipe: input ** 0.5\n")
    assert "写成 `input ** 0.5`。" in pages["args_name_diff/torch.sqrt.md"]


def test_a_corner_case_stays_off_the_page(project):
    caveats = """caveats:
  - {note: 得到零。, inputs: [nan]}
  - {note: 见表。, markdown: false}
  - {note: 是视图时会断开。, inputs: [nan, view]}
"""
    pages, _ = render(project, RENAMED + caveats, FOUND._replace(inputs="large"))
    assert items(pages) == ["是视图时会断开。"]


def test_a_difference_that_a_caveat_covers_is_told_once_and_as_on_the_site(project):
    caveat = "caveats: [{note: 为负时得到零。, inputs: [negative]}]"
    pages, _ = render(project, RENAMED + caveat, FOUND._replace(explained=True))
    assert items(pages) == ["为负时得到零。"]
    assert "有调用得到不同的值" not in project.mapdoc("show", "torch.sqrt").stdout
    pages, _ = render(project, RENAMED, FOUND)
    assert items(pages) == [f"{TOLD}例如："]
    assert "遇到负数时，有调用得到不同的值" in project.mapdoc("show", "torch.sqrt").stdout


def test_in_older_evidence_a_caveat_that_says_paddle_raises_covers_no_wrong_value(project):
    caveat = "caveats: [{note: 整数会报错。, example: {torch: a, paddle: b}}]"
    run = ExampleRun("differs", "1", "raises TypeError", "error")
    found = FOUND._replace(explained=True)
    pages, _ = render(project, RENAMED + caveat, found, runs=(run,), probes=2)
    assert items(pages) == [f"{TOLD}例如：", "整数会报错。"]


@pytest.mark.parametrize(
    ("keys", "item"),
    [
        ("note: 结果不同。, if: input.ndim == 0", "当 `input.ndim == 0` 时，结果不同。"),
        ("note: 零维时结果不同。, if: input.ndim == 0", "零维时结果不同。"),
        (
            "note: 结果不同。, when: {device: cpu, mode: dynamic}",
            "在 CPU 上，在动态图模式下，结果不同。",
        ),
        ("note: 动态图下结果不同。, when: {mode: dynamic}", "动态图下结果不同。"),
        ("note: 进程崩溃。, when: {paddle: '3.1'}", "对 paddle 3.1，进程崩溃。"),
        ("note: 梯度是错的。, inputs: [integer]", "遇到整数时，梯度是错的。"),
        (f"note: 结果不同。, if: {LONG}", f"当 `{LONG}` 时，结果不同。"),
        ("note: 结果不同。, if: not called", "只写名称而不调用时，结果不同。"),
        ("note: 遇到 NaN 时得到零。, inputs: [nan], markdown: true", "遇到 NaN 时得到零。"),
        ("note: 再次使用时报错。, inputs: [later-use]", "再次使用时报错。"),
    ],
)
def test_a_warning_says_when_in_words_and_only_once(project, keys, item):
    assert items(render(project, RENAMED + f"caveats: [{{{keys}}}]")[0]) == [item]


@pytest.mark.parametrize(
    ("note", "remedy", "shown"),
    [
        (
            "不同。",
            r"b = F.relu(x).sqrt()\nc = b",
            "例如把 `x.sqrt()` 改为 `paddle.nn.functional.relu(x).sqrt()`。",
        ),
        ("不同。", r"b = x.sqrt()\nb += 1\nc = b", "例如写成 `b += 1`。"),
        (
            "不同。",
            r"if x:\n    # why\n    b = 1\nc = b",
            "可以这样写：\n\n  ```python\n  if x:\n      b = 1  # why\n  ```",
        ),
        ("Paddle 会把它改成零。", r"b = x.sqrt()\nb += 1\nc = b", "例如写成 `b += 1`。"),
        ("不同。改用乘方。", r"b = x ** 0.5\nc = b", ""),
    ],
)
def test_a_remedy_shows_what_changes_unless_the_note_says_it(project, note, remedy, shown):
    example = r'{torch: b = x.sqrt(), paddle: "b = x.sqrt()\nc = b"}'
    caveat = f'{{note: {note}, example: {example}, remedy: "{remedy}"}}'
    pages, _ = render(project, f"{RENAMED}caveats: [{caveat}]\n")
    assert f"\n- {note}{shown}\n\n### 参数映射" in pages["args_name_diff/torch.sqrt.md"]


@pytest.mark.parametrize(
    ("keys", "listed"), [("for: input, ", []), ("markdown: true, ", ["会报错。"])]
)
def test_an_error_is_left_to_the_table_only_if_a_rows_example_is_its_remedy(project, keys, listed):
    record = RENAMED.replace("paddle: x,", "paddle: x, differs: type,")
    record += f"examples: [{{{keys}torch: a, paddle: result = b}}]\n"
    record += "caveats: [{note: 会报错。, example: {torch: a, paddle: c}, remedy: b}]\n"
    if listed:
        record = record.replace("differs: type,", "set: '1',")
    run = ExampleRun("differs", "1", "raises TypeError", "error")
    assert items(render(project, record, FOUND._replace(inputs="nan"), runs=(run,))[0]) == listed


def test_fenced_prose_stays_fenced_and_is_imported_as_prose(project):
    prose = r'prose: "先这样：\n\n```python\nif a:\n    b\n```\n\n再那样。"'
    page = render(project, RENAMED + prose)[0]["args_name_diff/torch.sqrt.md"]
    assert "先这样：\n\n  ```python\n  if a:\n      b\n  ```\n\n再那样。" in page
    main = imported(page, "torch.sqrt.md")[0].main
    assert (main.prose.zh, main.examples) == (
        "先这样：\n\n```python\nif a:\n    b\n```\n\n再那样。",
        (),
    )


def test_stars_stay_bare_in_cells_and_headings(project):
    record = """
    api: torch.sqrt
    signature: (*size, **more)
    paddle: {api: paddle.sqrt, signature: "(*args, **kwargs)"}
    params: [{torch: [size, more], paddle: [args, kwargs], differs: usage}]
    examples: [{for: [size, more], title: 乘 *, torch: torch.sqrt(1), paddle: paddle.sqrt(1)}]
    """
    page = render(project, record)[0]["input_args_usage_diff/torch.sqrt.md"]
    assert "| **more | *args, **kwargs |" in page
    assert "#### *size、**more：乘 \\*\n" in page


def test_only_a_clash_of_case_marks_a_file(project):
    body = "examples: [{torch: a, paddle: b}]\n"
    project.write("mappings/torch/torch.Tensor.T__upper.yaml", f"api: torch.Tensor.T\n{body}")
    assert list(render(project, SAME)[0]) == ["composite_implement/torch.Tensor.T.md"]
    assert sorted(render(project, f"api: torch.Tensor.t\n{body}")[0]) == [
        "composite_implement/torch.Tensor.T__upper.md",
        "composite_implement/torch.Tensor.t.md",
    ]


def test_a_bar_does_not_end_a_cell(project):
    row = "{torch: input, paddle: x, note: '取 `a | b`、$|x|$ 或 a|b。'}"
    pages, _ = render(project, RENAMED.partition("params")[0] + f"params: [{row}]")
    note = "取 `a `&#124;` b`、$\\vert x\\vert $ 或 a&#124;b"
    assert note in pages["args_name_diff/torch.sqrt.md"]


def test_a_recipe_that_leaves_a_part_to_the_reader_is_an_example(project):
    record = "api: torch.Tensor.f\nsignature: (a=None)\nrecipe: ... if a is None else self + a\n"
    page = render(project, record)[0]["composite_implement/torch.Tensor.f.md"]
    assert "x.f(a)\n\n# Paddle 写法\n... if a is None else x + a\n" in page


def test_a_remedy_is_the_rewrite_of_a_result_that_differs(project):
    caveat = "{note: 不同。, example: {torch: torch.sqrt(x), paddle: x}, remedy: x ** 0.5}"
    pages, _ = render(project, f"{SAME}caveats: [{caveat}]\n", FOUND._replace(everyday=True))
    page = pages["output_args_type_diff/torch.sqrt.md"]
    assert "需要转写。 |" in page
    assert page.partition("#### 返回值")[2].endswith("# Paddle 写法\nx ** 0.5\n```\n")


SHORT_SHIM = "def root(x):\n    return x**0.5\n"
LONG_SHIM = "def root(x):\n" + "    x = +x\n" * 9 + "    return x**0.5\n"
OUTER_SHIM = "def root(x):\n    return inner(x)\n"
WHERE_ROOT_IS = "运行 `mapdoc show torch.sqrt` 可得到 `root` 的定义，粘贴到代码中即可。"


def test_a_fix_is_given_even_where_the_note_has_advice(project):
    caveat = "{note: 不同。请先转换。, inputs: [integer], fix: {arguments: {x: x * 1.0}}}"
    pages, _ = render(project, f"{RENAMED}caveats: [{caveat}]\n")
    assert items(pages) == ["不同。请先转换。例如写成 `paddle.sqrt(input * 1.0)`。"]


@pytest.mark.parametrize(
    ("shim", "keys", "is_given"),
    [
        (SHORT_SHIM, "inputs: [integer], ", True),
        (LONG_SHIM, "inputs: [integer], ", False),
        (LONG_SHIM, "", True),
        (LONG_SHIM, "markdown: false, ", True),
    ],
)
def test_a_long_shim_is_only_on_a_page_whose_own_call_needs_it(project, shim, keys, is_given):
    project.write("mappings/_shims.py", shim)
    pages, _ = render(project, f"{RENAMED}caveats: [{{{keys}note: 不同。, fix: {{call: root}}}}]\n")
    page = pages["args_name_diff/torch.sqrt.md"]
    assert page.count("root(input)") == 1
    assert page.count(indent(shim, "  ")) == is_given
    assert page.count(WHERE_ROOT_IS) == (not is_given)


def test_a_note_of_two_caveats_stands_once_and_names_only_the_shim_to_call(project):
    project.write("mappings/_shims.py", f"{LONG_SHIM.replace('root', 'inner')}\n\n{OUTER_SHIM}")
    one = "{note: 不同。请留意。, inputs: [%s], fix: {call: root%s}}"
    caveats = f"{one % ('integer', '')}, {one % ('half', ', result: result * 1')}"
    pages, _ = render(project, f"{RENAMED}caveats: [{caveats}]\n")
    assert items(pages) == ["不同。请留意。例如写成 `root(input)`。"]
    assert WHERE_ROOT_IS in pages["args_name_diff/torch.sqrt.md"]


def test_a_fix_is_given_for_the_example_where_the_plain_call_has_no_conversion(project):
    recipe = "recipe: ... if input == 0 else paddle.sqrt(input)\n"
    example = "{torch: 'result = torch.sqrt(4)', paddle: 'result = paddle.sqrt(4)'}"
    caveat = f"{{note: 不同。, inputs: [half], fix: {{result: result * 1.0}}, example: {example}}}"
    pages, _ = render(project, f"{RENAMED}{recipe}caveats: [{caveat}]\n")
    assert items(pages) == ["遇到半精度时，不同。例如写成 `paddle.sqrt(4) * 1.0`。"]


def test_a_call_that_needs_a_fix_is_not_filed_as_identical(project):
    pages, rows = render(project, SAME + "caveats: [{note: 偏小。, fix: {result: result * 2}}]\n")
    assert rows["API 完全一致"] == []
    page = pages["output_args_type_diff/torch.sqrt.md"]
    assert page.endswith("# Paddle 写法\nresult = paddle.sqrt(x) * 2\n```\n")


def test_a_row_has_a_long_fix_in_its_cell_and_says_where_a_shim_is(project):
    project.write("mappings/_shims.py", SHORT_SHIM)
    steps = ".abs()" * 15
    long = f"{{note: 不同。, inputs: [integer], fix: {{result: result{steps}}}}}"
    with_shim = "{note: 报错。, inputs: [half], fix: {call: root}}"
    _, rows = render(project, f"{SAME}caveats: [{long}, {with_shim}]\n")
    note = rows["API 完全一致"][0][4]
    assert f"不同。例如写成 `paddle.sqrt(x){steps}`。" in note
    assert note.endswith(f"报错。例如写成 `root(x)`。{WHERE_ROOT_IS}")


def test_a_shim_with_comments_stays_code_and_is_not_repeated_after_import(project):
    shim = 'import math\n\ndef root(x):\n    """Its root."""\n    # Why.\n    return math.sqrt(x)\n'
    project.write("mappings/_shims.py", shim)
    record = RENAMED.replace("paddle: x,", "paddle: x, convert: root(input),")
    (page,) = render(project, record)[0].values()
    assert indent(shim.replace("    # Why.\n", ""), "  ") in page
    project.mapdoc("import", "out", "--force")
    (again,) = render(project, project.read("mappings/torch/torch.sqrt.yaml"))[0].values()
    assert again.count("def root") == 1


def test_a_shim_that_is_indented_with_tabs_stays_code(project):
    project.write("mappings/_shims.py", "def root(x):\n\t# Why.\n\treturn x**0.5\n")
    (page,) = render(project, RENAMED + "caveats: [{note: 不同。, fix: {call: root}}]")[0].values()
    assert "  ```python\n  def root(x):\n  \treturn x**0.5\n  ```" in page


def test_a_shim_is_not_named_because_its_name_is_part_of_another(project):
    inner = LONG_SHIM.replace("root", "roo")
    project.write("mappings/_shims.py", f"{inner}\n\n{OUTER_SHIM.replace('inner', 'roo')}")
    caveat = "{note: 不同。请留意。, inputs: [half], fix: {call: root}}"
    (page,) = render(project, f"{RENAMED}caveats: [{caveat}]\n")[0].values()
    assert WHERE_ROOT_IS in page


@pytest.mark.parametrize(("shim", "is_given"), [(SHORT_SHIM, True), (LONG_SHIM, False)])
def test_a_recipe_with_a_shim_is_told_where_the_example_does_without(project, shim, is_given):
    project.write("mappings/_shims.py", shim)
    record = "api: torch.sqrt\nsignature: (input)\nrecipe: root(input)\n"
    example = "examples: [{torch: torch.sqrt(x), paddle: x ** 0.5}]\n"
    (page,) = render(project, record + example)[0].values()
    assert "建议把 `torch.sqrt(input)` 写成 `root(input)`。" in page
    assert page.count(indent(shim, "  ")) == is_given
    assert page.count(WHERE_ROOT_IS) == (not is_given)


def test_a_long_call_whose_fix_only_replaces_the_api_is_told_as_that(project):
    project.write("mappings/_shims.py", SHORT_SHIM)
    record = RENAMED.replace("paddle: x,", f"paddle: x, convert: input{'.abs()' * 12},")
    caveat = "{note: 不同。请留意。, inputs: [half], fix: {call: root(callee)}}"
    pages, _ = render(project, f"{record}caveats: [{caveat}]\n")
    assert items(pages) == ["不同。请留意。例如把 `paddle.sqrt` 改为 `root(paddle.sqrt)`。"]


def test_a_caveat_about_gradients_says_so_in_plain_words(project):
    caveat = "{note: 不同。, inputs: [gradient], when: {device: cpu}}"
    pages, _ = render(project, f"{RENAMED}caveats: [{caveat}]\n")
    assert items(pages) == ["在 CPU 上，求梯度时，不同。"]


def test_a_remedy_that_several_caveats_share_is_given_once(project):
    fixes = {"half": "result * 2", "integer": "result * 3", "boolean": "result * 2"}
    caveats = (f"{{note: 不同。, inputs: [{k}], fix: {{result: {v}}}}}" for k, v in fixes.items())
    pages, _ = render(project, f"{RENAMED}caveats: [{', '.join(caveats)}]\n")
    assert [item.partition("不同。")[2] for item in items(pages)] == [
        "例如写成 `paddle.sqrt(input) * 2`。",
        "解决办法同上。",
        "例如写成 `paddle.sqrt(input) * 3`。",
    ]
