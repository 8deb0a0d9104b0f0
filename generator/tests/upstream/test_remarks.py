"""What a page says of caveats and measurements, and where an API is filed."""

import pytest

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_by_name
from mapdoc.catalogue.plan import plan_of
from mapdoc.observed.differences import Difference
from mapdoc.observed.evidence import Evidence, dump_evidence, evidence_path
from mapdoc.records.project import Project
from upstream.format_rules import index_faults, index_rows, page_faults
from upstream.samples import tree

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
FOUND = Difference("value", "negative", "torch.sqrt(n)", "paddle.sqrt(n)", "nan", "0.0")
TOLD = "PyTorch 的 `torch.sqrt(n)` 得到 `nan`，Paddle 的 `paddle.sqrt(n)` 得到 `0.0`。"


def render(project, record, *differences):
    """The pages and the index's rows, once they are known to keep upstream's rules."""
    project.record(record)
    if differences:
        plan = plan_of("torch.sqrt", load_by_name(Project(project.root), "torch.sqrt")[0])
        ran = {"torch_version": "2.16.0", "paddle_version": "3.3.1", "device": "cpu", "calls": 9}
        text = dump_evidence(
            "torch.sqrt",
            fingerprint(plan),
            Evidence(differences=differences, caveats=(None,) * len(plan.caveats), **ran),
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
    assert f"实测（负数；数值不同，不报错）：{TOLD}" in pages["args_name_diff/torch.sqrt.md"]


def test_a_silent_difference_is_in_the_index_where_there_is_no_page(project):
    pages, rows = render(project, SAME, FOUND)
    assert pages == {}
    assert rows["API 完全一致"][0][4].endswith(TOLD)


@pytest.mark.parametrize("kind", ["value", "dtype", "error"])
def test_an_everyday_difference_is_not_filed_as_identical(project, kind):
    pages, rows = render(project, SAME, FOUND._replace(kind=kind, everyday=True))
    assert rows["API 完全一致"] == []
    assert TOLD in pages["output_args_type_diff/torch.sqrt.md"]


def test_a_recipe_is_not_filed_as_identical(project):
    pages, rows = render(project, SAME + "recipe: x ** 0.5\n")
    assert rows["API 完全一致"] == []
    assert "result = x ** 0.5" in pages["composite_implement/torch.sqrt.md"]


def test_a_recipe_is_told_where_examples_are_forbidden(project):
    pages, _ = render(project, RENAMED + "recipe: input ** 0.5\n")
    assert "写成 `result = input ** 0.5`。" in pages["args_name_diff/torch.sqrt.md"]


@pytest.mark.parametrize(
    ("remedy", "shown"),
    [
        (r"a = x.abs()\nb = a.sqrt()", "`a = x.abs(); b = a.sqrt()`。"),
        (r"if x:\n    b = 1", "`if x:`\n→ `b = 1`。"),
    ],
)
def test_a_shared_caveat_carries_its_condition_and_remedy(project, remedy, shown):
    project.write(
        "mappings/_glossary.yaml", "caveats: {odd: {note: 结果不同。, if: input.ndim == 0}}"
    )
    caveat = f'{{shared: odd, example: {{torch: b = x.sqrt(), paddle: b}}, remedy: "{remedy}"}}'
    pages, _ = render(project, f"{RENAMED}caveats: [{caveat}]\n")
    assert (
        "注意（当 `input.ndim == 0` 时）：结果不同。"
        f"例如 PyTorch 的 `b = x.sqrt()`，在 Paddle 中可写成 {shown}"
    ) in pages["args_name_diff/torch.sqrt.md"]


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
