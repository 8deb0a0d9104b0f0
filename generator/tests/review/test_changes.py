import pytest
import yaml

from .conftest import PAGE

GLOSSARY = "mappings/_glossary.yaml"


def test_layout_and_moved_files_are_no_change(repo):
    data = yaml.safe_load(repo.read(repo.lerp).replace("(input, end,", "( input,end,"))
    text = yaml.dump(data, default_flow_style=True, allow_unicode=False, sort_keys=True)
    repo.write(repo.lerp, f"\ufeff# A comment.\n{text}".replace("\n", "\r\n").encode())
    repo.git("mv", repo.sin, repo.sin.replace(".yaml", ".yml"))
    assert repo.review(expect=0)["changes"] == []
    assert "Nothing changes in meaning." in repo.report()


def test_a_recipe_is_a_decision(repo):
    repo.edit(repo.sin, "params:", "recipe: paddle.sin(input) + 1\nparams:")
    assert repo.changes("kind", "where") == [("decision", "recipe")]


def test_the_riskiest_comes_first(repo):
    repo.edit(repo.lerp, "插值的起点。", "插值的起点！")
    repo.edit(repo.lerp, "插值的终点", "插值的目标")
    repo.edit(repo.lerp, "action: rewrite", "action: unsupported")
    repo.unary("cos")
    (repo.root / repo.sin).unlink()
    assert repo.changes("api", "kind") == [
        ("torch.sin", "removed"),
        ("torch.lerp", "decision"),
        ("torch.cos", "added"),
        ("torch.lerp", "note"),
        ("torch.lerp", "punctuation"),
    ]
    report = repo.report()
    assert report.index("1 API removed.") < report.index("###")
    assert report.index("<details>") < report.index("起点！")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("api: paddle.lerp", "api: paddle.mix", ("target", "paddle.lerp", "paddle.mix")),
        ("weight=0.5, name", "weight=0.25, name", ("default", "0.5", "0.25")),
        ("paddle: weight\n", "paddle: weight\n    set: '1'\n", ("default", None, "1")),
        ("paddle: y", "paddle: name", ("row", "end → y", "end → name")),
        ("action: rewrite", "action: drop", ("decision", "rewrite", "drop")),
        ("params:", "number: 7\nparams:", ("detail", None, "7")),
        ("params:", "url: search\nparams:", ("link", None, "search")),
        ("params:", "probe: {skip: 太慢。}\nparams:", ("probe", None, "太慢。")),
        ("params:", "alternatives: [{api: paddle.mix}]\nparams:", ("note", None, "paddle.mix")),
        ("params:", "caveats: [{note: 略慢。}]\nparams:", ("caveat-added", None, "note: 略慢。")),
        (
            "0.5, out=z",
            "0.7, out=z",
            ("example", "torch.lerp(a, b, 0.5, out=z)", "torch.lerp(a, b, 0.7, out=z)"),
        ),
        (
            "  - torch: end\n    paddle: y\n    note: 插值的终点。\n",
            "",
            ("row-removed", "end → y; note: 插值的终点。", None),
        ),
        (
            "(x, y, weight",
            "(y, x, weight",
            ("signature", "(x, y, weight=0.5, name=None)", "(y, x, weight=0.5, name=None)"),
        ),
    ],
)
def test_each_edit_is_one_typed_change(repo, old, new, expected):
    repo.edit(repo.lerp, old, new)
    assert repo.changes("kind", "before", "after") == [expected]


def test_a_changed_category_says_why(repo):
    repo.edit(repo.sin, "(input)", "(input, dim=0)")
    repo.write(repo.sin, repo.read(repo.sin) + "  - {torch: dim, action: drop, note: 维度。}\n")
    expected = ("category", "仅参数名不一致", "torch 参数更多", "now Paddle lacks dim")
    assert repo.changes("kind", "before", "after", "why")[0] == expected


def test_a_rename_is_not_a_removal(repo):
    repo.edit(repo.sin, "torch.sin", "torch.sine")
    repo.git("mv", repo.sin, "mappings/torch/torch.sine.yaml")
    assert repo.changes("kind", "before", "after") == [("renamed", "torch.sin", "torch.sine")]


def test_a_record_that_stops_loading_is_not_called_removed(repo):
    repo.write(repo.sin, "<<<<<<< HEAD\n" + repo.read(repo.sin))
    review = repo.review(expect=1)
    assert [(c["api"], c["kind"]) for c in review["changes"]] == [("torch.sin", "unreadable")]
    assert {finding["path"] for finding in review["findings"]} == {repo.sin}
    repo.set_base()
    repo.unary("sin")
    assert repo.changes("api", "kind") == [("torch.sin", "repaired")]
    (repo.root / repo.sin).unlink()
    assert repo.changes("api", "kind") == [("torch.sin", "removed")]


def test_a_second_file_for_an_api_adds_no_api(repo):
    repo.write("mappings/zz.yaml", repo.read(repo.sin))
    assert repo.review(expect=1)["changes"][0]["path"] == "mappings/zz.yaml"
    repo.set_base()
    (repo.root / "mappings/zz.yaml").unlink()
    assert repo.changes("kind", "path") == [("file", "mappings/zz.yaml")]


def test_the_glossary_changes_the_pages_that_use_it(repo):
    repo.write(GLOSSARY, "terms:\n  - {torch: input, note: 参与计算的 Tensor。}\n")
    repo.edit(repo.sin, "    note: 参与计算的 Tensor。\n", "")
    assert repo.changes("api", "kind") == [(None, "glossary")]
    repo.set_base()
    repo.edit(GLOSSARY, "参与计算", "被处理")
    assert repo.changes("api", "kind", "glossary") == [
        ("torch.sin", "note", True),
        (None, "glossary", False),
    ]


def test_identical_edits_are_told_once(repo):
    repo.edit(repo.lerp, "的 Tensor", "的张量")
    repo.edit(repo.sin, "的 Tensor", "的张量")
    assert "- **Text** `torch.lerp`, `torch.sin`: `… Tensor…` → `…张量…`\n" in repo.report()


def test_markdown_pages_need_no_project(empty_repo):
    repo, path = empty_repo, "docs/args_name_diff/torch.cos.md"
    repo.write(path, PAGE)
    repo.write(path.replace("cos", "tan"), PAGE.replace("cos", "tan"))
    repo.set_base()
    repo.edit(path, "| input | x |", "|input   |   x|")
    assert repo.changes("kind") == []
    repo.edit(path, "的角，", "的角，，")
    (repo.root / path.replace("cos", "tan")).unlink()
    repo.write("README.md", "# Notes\n")
    review = repo.review(expect=1)
    assert [(change["api"], change["kind"]) for change in review["changes"]] == [
        ("torch.tan", "removed"),
        (None, "file"),
        ("torch.cos", "punctuation"),
    ]
    assert [(f["rule"], f["path"], f["line"]) for f in review["findings"]] == [
        ("punctuation/doubled", path, 21)
    ]


def test_a_pages_title_and_what_its_reader_skips_are_changes_too(empty_repo):
    repo, path = empty_repo, "torch.cos.md"
    repo.write(path, PAGE)
    repo.set_base()
    repo.edit(path, "[ 仅参数名不一致 ]", "[ torch 参数更多 ]")
    assert repo.changes("kind", "after") == [("category", "torch 参数更多")]
    repo.write(path, PAGE.replace("| 备注 |", "| 说明 |"))
    assert repo.changes("kind", "where") == [("detail", "page")]


FIXED = "caveats: [{note: 不同。, inputs: [half], fix: {call: title, arguments: {x: x * 1.0}}}]\n"


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("x * 1.0", "x*1.", ("punctuation", "caveat 1: fix.arguments.x")),
        ("x * 1.0", "x * 2.0", ("decision", "caveat 1: fix.arguments.x")),
        ("x[1:, 0]", "(x[1 :, 0])  # Why.", ("punctuation", "shim: title")),
        ("x[1:, 0]", "x[1, 0]", ("decision", "shim: title")),
    ],
)
def test_a_fix_and_its_shim_are_compared_as_code(repo, old, new, change):
    shims = "mappings/_shims.py"
    repo.write(shims, "def title(x):\n    return x[1:, 0]\n")
    repo.write(repo.sin, repo.read(repo.sin) + FIXED)
    repo.set_base()
    repo.edit(shims if old in repo.read(shims) else repo.sin, old, new)
    changes = repo.changes("api", "kind", "where")
    assert [found[1:] for found in changes if found[0]] == [change]
