import pytest

from mapdoc.records.writer import to_data
from upstream.samples import PAGE, imported, page_with, tree

RECORD = """\
api: torch.roll_by
url: https://example.org/roll_by.html#a(b)
signature: (input, step=1, *, out=None)
paddle:
  api: paddle.shift
  signature: (x, step=1, fill=0, name=None)
prose: 移出边界的元素会绕回。
params:
  - torch: input
    paddle: x
    note: 数据。
  - torch: step
    paddle: step
    note: 每次移动几格。
  - torch: out
    action: rewrite
    note: 存放结果的位置。
  - paddle: fill
    note: 空位填入的数。
examples:
  - for: [out]
    title: 写入已有的变量
    torch: torch.roll_by(a, out=b)
    paddle: paddle.assign(paddle.shift(a), b)
"""
RECORD_PATH = "mappings/torch/torch.roll_by.yaml"
PAGE_PATH = "pages/torch.roll_by.md"


@pytest.mark.parametrize(
    "saved",
    [
        PAGE,
        f"\ufeff{PAGE}",
        PAGE.replace("\n", "\r\n"),
        PAGE.replace("\n", "\r"),
        PAGE.rstrip(),
        PAGE.replace("\n", " \n"),
        PAGE.replace("Paddle ", "Paddle\xa0"),
    ],
    ids=["plain", "bom", "crlf", "cr", "no-final-newline", "trailing-blanks", "no-break-spaces"],
)
def test_a_page_becomes_a_plain_record(project, saved):
    (project.root / "mappings").rmdir()
    project.write(PAGE_PATH, saved.encode())
    result = project.mapdoc("import", "pages")
    assert project.read(RECORD_PATH) == RECORD
    assert result.stdout.startswith(f"{PAGE_PATH}:12:6: import/link: `paddle.shift` has no link")


def test_only_untouched_records_follow_their_pages(project):
    project.write(PAGE_PATH, PAGE)
    project.mapdoc("import", "pages")
    assert "0 written, 1 unchanged" in project.mapdoc("import", "pages").stderr
    project.write(PAGE_PATH, PAGE.replace("几格", "多远"))
    project.mapdoc("import", "pages")
    assert "多远" in project.read(RECORD_PATH)

    project.write(RECORD_PATH, f"{RECORD}number: 7\n")
    assert f"{RECORD_PATH}: kept" in project.mapdoc("import", "pages", expect=1).stdout
    assert "number: 7" in project.read(RECORD_PATH)
    project.mapdoc("import", "pages", "--force")
    assert "number: 7" not in project.read(RECORD_PATH)


def test_a_record_that_was_moved_gets_no_twin(project):
    project.write(PAGE_PATH, PAGE)
    project.write("mappings/mine/roll.yml", "api: torch.roll_by\nstate: missing\n")
    project.mapdoc("import", "pages", expect=1)
    assert list(tree(project.root / "mappings")) == ["mine/roll.yml"]


def test_names_that_differ_by_case_get_distinct_files(project):
    for api in ("torch.Roll", "torch.roll"):
        project.write(f"{api}/{api}.md", PAGE.replace("\\", "").replace("torch.roll_by", api))
        project.mapdoc("import", api)
    assert len({path.lower() for path in tree(project.root / "mappings")}) == 2


def test_a_bad_file_hides_no_other(project, tmp_path):
    project.write(PAGE_PATH, PAGE)
    project.write("pages/gbk.md", PAGE.encode("gbk"))
    project.write("pages/conflict.md", f"{PAGE}<<<<<<< ours\n")
    project.write("pages/empty.md", "")
    project.write("pages/twin copy.md", PAGE)
    project.write("pages/bad name.md", "## [ 无参数 ]../../evil\n")
    (tmp_path / "outside.md").write_text(page_with(""), "utf-8")
    (project.root / "pages/link.md").symlink_to(tmp_path / "outside.md")
    lines = project.mapdoc("import", "pages", expect=1).stdout.splitlines()
    assert [line.split(": ")[:2] for line in lines if "import/link" not in line] == [
        ["pages/bad name.md:1:1", "import/skipped"],
        ["pages/conflict.md:40:1", "format/merge-marker"],
        ["pages/empty.md:1:1", "import/skipped"],
        ["pages/gbk.md:1:12", "format/encoding"],
        ["pages/link.md:1:1", "format/unreadable"],
        ["pages/twin copy.md:1:1", "import/skipped"],
    ]
    assert list(tree(project.root / "mappings")) == ["torch/torch.roll_by.yaml"]


@pytest.mark.parametrize("folder", ["absent", "mappings"])
def test_no_pages_is_an_error(project, folder):
    assert folder in project.mapdoc("import", folder, expect=2).stderr


def test_the_old_index(project):
    project.write(PAGE_PATH, PAGE)
    project.write(
        "pages/pytorch_api_mapping_cn.md",
        """\
        | 序号 | API | 备注 |
        | --- | --- | --- |
        | ALIAS-REFERENCE-ITEM(`torch.a`, `torch.roll_by`) |
        | NOT-IMPLEMENTED-ITEM(`torch.b`, https://example.org/b, 依赖特定硬件, 暂不提供) |
        | IN-DEVELOPMENT-PATTERN(`torch.c`, https://example.org/c) |
        | NOT-IMPLEMENTED-ITEM(`torch.roll_by`, https://example.org/r, 过时) |
        | NOT-IMPLEMENTED-ITEM(`../d`, https://example.org/d, 过时) |
        """,
    )
    report = project.mapdoc("import", "pages", expect=1).stdout
    assert "_cn.md:6:25: import/contradiction" in report
    assert "_cn.md:7:1: format/page-layout" in report
    assert {
        path: data.decode() for path, data in tree(project.root / "mappings/torch").items()
    } == {
        "torch.a.yaml": "api: torch.a\nalias_of: torch.roll_by\n",
        "torch.b.yaml": "api: torch.b\nurl: https://example.org/b\nstate: missing\n"
        "reason: 依赖特定硬件, 暂不提供\n",
        "torch.c.yaml": "api: torch.c\nurl: https://example.org/c\nstate: in-development\n",
        "torch.roll_by.yaml": RECORD,
    }


def test_what_the_glossary_will_add_is_reported(project):
    project.write("mappings/_glossary.yaml", "terms:\n- {torch: a, action: drop, note: 甲。}\n")
    project.write("torch.f.md", page_with("| a | - | Paddle 无此参数。 |", paddle="()"))
    report = project.mapdoc("import", "torch.f.md").stdout
    assert "decides nothing on `a`; the glossary says drop" in report
    assert "does not describe `a`; the glossary will" in report


@pytest.mark.parametrize(
    ("row", "paddle", "fields", "reported"),
    [
        ("| a | b | 轴 ，仅参数名不一致 |", "(b=1)", {"note": "轴。"}, []),
        (
            "| a | a | 轴，仅参数名不一致。 |",
            "(a=1)",
            {"note": "轴，仅参数名不一致。"},
            ["contradiction"],
        ),
        (
            "| a | b | 轴，仅参数名不一致。 |",
            "(b=2)",
            {"note": "轴，仅参数名不一致。"},
            ["contradiction"],
        ),
        ("| a | a | 轴。参数完全一致。 |", "(a=1)", {"note": "轴。"}, []),
        (
            "| a | a | 轴，类型不一致，需要转写。 |",
            "(a=1)",
            {"differs": "type", "note": "轴。"},
            [],
        ),
        (
            "| a | - | 为负时，需要转写。 |",
            "()",
            {"action": "rewrite", "note": "为负时，需要转写。"},
            [],
        ),
        (
            "| a | - | 轴。Paddle 无此参数，暂无转写方式 |",
            "()",
            {"action": "unsupported", "note": "轴。"},
            [],
        ),
        (
            "| a | a | 需保持与 PyTorch 一致。 |",
            "(a=2)",
            {"note": "需保持与 PyTorch 一致。", "set": "1"},
            [],
        ),
        (
            "| - | b | 需设置为 `edge`。 |",
            "(b)",
            {"note": "需设置为 `edge`。", "set": "'edge'"},
            ["supplied"],
        ),
        (
            "| - | b | 轴，保持默认即可。 |",
            "(b)",
            {"note": "轴，保持默认即可。"},
            ["contradiction"],
        ),
        ("| - | b | 轴。 |", "(b=1)", {"note": "轴。"}, ["supplied"]),
        ("| a | a | <font>甲</font>\\_<br>`x \\| y`。 |", "(a=1)", {"note": "甲_\n`x | y`。"}, []),
    ],
)
def test_a_phrase_goes_only_where_the_verdict_says_the_same(row, paddle, fields, reported):
    record, findings = imported(page_with(row, torch="(a=1)", paddle=paddle))
    assert to_data(record.main.params[0]._replace(torch=(), paddle=())) == fields
    kinds = [finding.rule.removeprefix("import/") for finding in findings]
    assert [kind for kind in kinds if kind != "category"] == reported


def test_a_wrong_label_and_summary_are_kept_as_claims():
    rows = "| a | - | 甲，可直接删除。 |"
    summary = "两者功能一致，仅参数名不一致，具体如下："
    record, findings = imported(
        page_with(rows, paddle="()", label="仅参数名不一致", summary=summary)
    )
    assert (record.category, record.main.prose.zh) == ("仅参数名不一致", "仅参数名不一致。")
    assert {(f.rule, f.line) for f in findings} == {
        ("import/contradiction", 15),
        ("import/category", 1),
    }


def test_what_has_no_place_is_kept_as_prose():
    text = page_with(
        "| a | - | 可直接删除。 |", "(a)\n# 旧版\ntorch.f()", "()", examples="### 附言\n另有隐情。"
    )
    record, findings = imported(text)
    assert record.main.prose.zh.split("\n\n") == [
        "附言",
        "另有隐情。",
        "`torch.f(a)`",
        "旧版",
        "`torch.f()`",
    ]
    assert [finding.rule for finding in findings] == ["import/unstructured"] * 2


def test_a_name_that_disagrees_is_reported():
    record, findings = imported(PAGE, "torch.rol_by.md")
    assert record.api == "torch.roll_by"
    assert "The file's name says `torch.rol_by`" in findings[0].message


@pytest.mark.parametrize(
    ("url", "kept"),
    [
        ("https://docs.pytorch.org/docs/stable/generated/torch.t.html#torch.t", None),
        ("https://docs.pytorch.org/docs/stable/search.html?q=torch.t", "search"),
    ],
)
def test_a_link_that_can_be_derived_is_not_spelled_out(url, kept):
    page = page_with("").replace("https://example.org/f", url).replace("torch.f", "torch.t")
    assert imported(page, "torch.t.md")[0].url == kept
