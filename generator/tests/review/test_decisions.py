"""What leads the report, and what is no change or only one."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_mapping
from mapdoc.catalogue.plan import plan_of
from mapdoc.observed.confirmed import Versions, file_digest, write_confirmations
from mapdoc.observed.differences import Difference
from mapdoc.observed.evidence import Evidence, dump_evidence, evidence_path
from mapdoc.observed.probes_version import conversion_digest
from mapdoc.records.project import Project
from mapdoc.review.marks import marked

from .conftest import PAGE

WRONG = Difference("value", "ordinary", "torch.sin(a)", "paddle.sin(a)", "0.5", "0.7", True)
CAVEAT = """\
caveats:
  - note: 输入为负数时，Paddle 的结果符号相反。
    if: input.ndim == 1
    inputs: [negative, integer]
    example: {torch: torch.sin(a), paddle: paddle.sin(a)}
    remedy: -paddle.sin(a)
  - note: 半精度下略慢。
"""


def append(repo, path, text):
    repo.write(path, repo.read(path) + text)


def measure(repo, *differences, name="sin"):
    api = f"torch.{name}"
    mapping, _ = load_mapping(Project(repo.root), f"mappings/torch/{api}.yaml")
    everyday = "differs" if differences else "agrees"
    evidence = Evidence(None, None, "2.13.0", "3.3.1", "cpu", 1, differences, everyday=everyday)
    evidence = evidence._replace(numpy_version="2")
    digest = fingerprint(plan_of(api, mapping))
    repo.write(evidence_path(api), dump_evidence(api, digest, evidence))
    return evidence


def first_section(repo):
    return repo.report().split("\n### ")[1]


def test_an_unexplained_difference_leads_with_its_call(repo):
    measure(repo, WRONG)
    (repo.root / repo.lerp).unlink()
    section = first_section(repo)
    assert section.startswith("New differences that no caveat explains (1)")
    assert "torch.sin(a)  # 0.5" in section and "paddle.sin(a)  # 0.7" in section


@pytest.mark.parametrize(
    ("kind", "title"),
    [("shape", "Another shape"), ("dtype", "Another dtype"), ("error", "Raises")],
)
def test_an_unexplained_difference_is_titled_by_its_kind(repo, kind, title):
    measure(repo, WRONG._replace(kind=kind))
    assert f"**{title}** `torch.sin`" in first_section(repo)


def test_each_api_shows_one_difference_before_any_shows_a_second(repo):
    repo.unary("cos")
    measure(repo, WRONG, WRONG._replace(inputs="large", torch_code="torch.cos(b)"), name="cos")
    measure(repo, WRONG)
    assert re.findall(r"\*\* `torch\.(\w+)`", first_section(repo)) == ["cos", "sin", "cos"]


def test_a_label_that_got_worse_is_not_given_as_the_milder_warning(repo):
    measure(repo, WRONG._replace(kind="dtype", inputs="mixed", everyday=False))
    repo.set_base()
    measure(repo, WRONG._replace(everyday=True))
    report = repo.report()
    assert "**No longer reported** `torch.sin`" in report and "→ Differs" not in report


def test_milder_evidence_is_shown_and_stale_evidence_fixes_nothing(repo):
    measure(repo, WRONG)
    repo.set_base()
    measure(repo)
    section = first_section(repo)
    assert "Differs in ordinary use → Agrees" in section and "-torch.sin(a)" in section
    (repo.root / evidence_path("torch.sin")).unlink()
    assert [item["after"] for item in repo.review()["milder"]] == ["unchecked"]
    measure(repo, WRONG)
    repo.edit(repo.sin, "paddle.sin", "paddle.cos")
    review = repo.review()
    assert review["milder"] == review["fixed"] == []
    assert [finding["rule"] for finding in review["silenced"]] == ["verify/unexplained"]


def test_a_new_framework_version_alone_is_one_line(repo):
    repo.write("mappings/_config.yaml", "frameworks: {torch: 2.13.0, paddle: 3.3.1}\n")
    evidence = measure(repo, WRONG._replace(explained=True))
    repo.set_base()
    repo.edit("mappings/_config.yaml", "2.13.0", "2.16.0")
    project = Project(repo.root)
    digest = file_digest(project.read(evidence_path("torch.sin")))
    versions = Versions("2.16.0", "3.3.1", "2", evidence.probes, conversion_digest())
    write_confirmations(project, {"torch.sin": (digest, versions)})
    assert repo.changes("kind", "before", "after") == [("settings", "torch 2.13.0", "torch 2.16.0")]
    assert len(first_section(repo).strip().split("\n")) == 3
    assert repo.report("records") == f"{repo.sin}\n"


@pytest.mark.parametrize(
    ("old", "new", "torch", "after"),
    [
        ("paddle.lerp\n", "paddle.mix\n", "torch.lerp(input, end)", "paddle.mix(input, end)"),
        ("params:", "recipe: input + end\nparams:", "torch.lerp(input, end)", "input + end"),
        (
            "paddle: weight\n",
            "paddle: weight\n    convert: 1 - weight\n",
            "torch.lerp(input, end, weight=weight)",
            "paddle.lerp(input, end, weight=1 - weight)",
        ),
    ],
)
def test_a_changed_conversion_is_a_call_before_and_after(repo, old, new, torch, after):
    repo.edit(repo.lerp, old, new)
    calls = {call["torch"]: call for call in repo.review()["conversions"]}
    assert calls[torch]["after"] == after
    section = first_section(repo)
    assert f"-{calls[torch]['before']}\n" in section and f"+{after}\n" in section


def test_a_new_target_is_one_conversion_however_many_parameters_follow(repo):
    repo.edit(repo.lerp, "paddle.lerp\n", "paddle.mix\n")
    assert len(repo.review()["conversions"]) == 1


def test_a_caveat_is_edited_or_else_replaced_as_a_whole(repo):
    append(repo, repo.sin, CAVEAT)
    repo.set_base()
    repo.edit(repo.sin, "negative, integer", "integer, negative")
    repo.edit(repo.sin, "ndim == 1", "ndim == 2")
    repo.edit(repo.sin, "略慢", "很慢")
    assert repo.changes("kind", "where") == [
        ("caveat", "caveat 1: if"),
        ("caveat", "caveat 2: note"),
    ]
    repo.git("checkout", "--", ".")
    first = CAVEAT[CAVEAT.index("  - ") : CAVEAT.rindex("  - ")]
    repo.edit(repo.sin, first, "")
    append(repo, repo.sin, "  - {note: 空张量会让进程崩溃。, inputs: [empty]}\n")
    assert repo.changes("kind") == [("caveat-removed",), ("caveat-added",)]


def test_a_shared_caveat_is_read_as_its_page_shows_it(repo):
    append(repo, repo.sin, "caveats: [{note: 半精度下略慢。}]\n")
    repo.set_base()
    repo.write("mappings/_glossary.yaml", "caveats:\n  slow: {note: 半精度下略慢。}\n")
    repo.edit(repo.sin, "note: 半精度下略慢。", "shared: slow")
    assert repo.changes("api", "kind") == [(None, "glossary")]
    repo.set_base()
    repo.edit("mappings/_glossary.yaml", "略慢", "很慢")
    assert repo.changes("api", "kind", "glossary")[0] == ("torch.sin", "caveat", True)


def test_renaming_an_alternative_is_one_change(repo):
    append(repo, repo.sin, "alternatives: [{api: paddle.a, note: {zh: 更快。, en: Faster.}}]\n")
    repo.set_base()
    repo.edit(repo.sin, "paddle.a", "paddle.b")
    assert repo.changes("where", "before", "after") == [("alternative", "paddle.a", "paddle.b")]


def test_spelling_and_comments_change_no_meaning(repo):
    code = "```python\npaddle.cos(x, eps=1e-05, name='a')\n```"
    repo.write("torch.cos.md", re.sub(r"```python\npaddle.*\n```", code, PAGE))
    repo.edit(repo.lerp, "0.5", "1e-05")
    repo.edit(repo.lerp, "torch.zeros(2)\n", "torch.zeros(2, device='cpu')\n")
    repo.set_base()
    for path in (repo.lerp, "torch.cos.md"):
        repo.edit(path, "1e-05", "1e-5")
        repo.edit(path, "'", '"')
    repo.edit(repo.lerp, "torch: torch.lerp(", "torch: |\n      # Into z.\n      torch.lerp(")
    assert set(repo.changes("kind")) == {("punctuation",)}
    assert "Nothing changes in meaning." in repo.report()
    repo.edit(repo.lerp, "1e-5", "1e-6")
    assert {("default",), ("example",)} <= set(repo.changes("kind"))


def test_a_new_mapping_shows_its_table_and_what_fix_mends_is_one_line(repo):
    repo.edit(repo.unary("cos"), "参与计算的", "参与, 计算时, 所用的")
    report = repo.report()
    assert "`lint-mappings --fix` mends 1 of the new findings, in 1 file." in report
    assert "punctuation/" not in report
    repo.edit(repo.unary("cos"), "参与计算的", r"a|b\|c 参与,计算,所用的")
    html = MarkdownIt().enable("table").render(repo.report())
    assert "<td><code>input→x</code></td>" in html
    assert re.search(r"<td><code>a\|b\\.?\|c 参与,计算,所用的 Tensor。</code></td>\n</tr>", html)


@pytest.mark.parametrize("start", [0, 400, 800])
def test_thirteen_new_pages_take_under_six_kilobytes(empty_repo, shared, start):
    empty_repo.set_base()
    pages = sorted((shared / "upstream/pages-2024").glob("api_difference*/**/*.*.md"))
    for page in pages[start::30][:13]:
        empty_repo.write(f"docs/{page.relative_to(shared)}", page.read_bytes())
    shown, _, folded = empty_repo.report().partition("<details>")
    assert "New mappings (13)" in shown and folded.count("\n#### ") == 13
    assert len(shown.encode()) < 6000


def test_a_new_mapping_shows_the_fix_of_its_caveat(empty_repo):
    empty_repo.set_base()
    caveat = "{note: 偏小。, if: input < 0, fix: {result: result * 2}}"
    record = f"api: torch.abs\nsignature: (input)\nrecipe: abs(input)\ncaveats: [{caveat}]\n"
    empty_repo.write("mappings/torch/torch.abs.yaml", record)
    assert "偏小。 (if input < 0) (fix: result * 2)" in empty_repo.report()


def test_the_html_marks_the_language_that_changed(repo):
    repo.edit(repo.sin, "参与计算的 Tensor。", "{zh: 输入。, en: The first angle.}")
    repo.set_base()
    repo.edit(repo.sin, "first", "only")
    pages = repo.report("html").partition('<div class="review-sides">')[2]
    assert re.findall(r"(?:Before|After) \((\w+)\)", pages) == ["en", "en"]
    assert re.findall(r"<(del|ins)>(.*?)</", pages) == [("del", "first"), ("ins", "only")]
    repo.edit(repo.sin, "输入。", "弧度。")
    assert re.findall(r"After \((\w+)\)", repo.report("html")) == ["zh", "en"]


HTML = st.lists(st.sampled_from(["<p>", "</p>", "a", " ", "b", "&lt;", "角"])).map("".join)


@given(HTML, HTML)
def test_marking_adds_marks_and_nothing_else(before, after):
    sides = marked(before, after)
    assert [re.sub("</?(del|ins)>", "", side) for side in sides] == [before, after]
    old, new = (re.sub(r"<(del|ins)>.*?</\1>|<.*?>|\s", "", side) for side in sides)
    assert old == new
