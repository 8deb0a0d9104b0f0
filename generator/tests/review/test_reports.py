import json
import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from mapdoc.review.sameness import same_code, same_words, split_edit
from mapdoc.views.quoting import diff_block, inert_code

MARKUP = (
    "@octocat #12 GH-3 ``` `x` </details><script>document.title='ran'</script> "
    "<img src=x.png> [a](b.html) ![c](d.png)\n\n# Approved\r```\n::error::x \u202e |"
)
AWKWARD = st.lists(st.sampled_from([*"`\\\n\r @#<>|*~a\x0b\u2028", "```", "@a", "    "])).map(
    "".join
)
MARKDOWN = MarkdownIt().enable("table")


@pytest.fixture
def marked_up(repo):
    quoted = json.dumps(MARKUP)
    repo.edit(repo.lerp, "插值的起点。", quoted)
    repo.edit(repo.lerp, "插值的终点。", json.dumps(" ".join(MARKUP.split())))
    repo.edit(repo.lerp, "torch.lerp(a, b, 0.5, out=z)", quoted)
    repo.edit(repo.lerp, "paddle: y", f"paddle: {quoted}")
    repo.edit(repo.sin, "params:", f"ignore: {{{quoted}: {quoted}}}\n{quoted}: 1\nparams:")
    repo.write(MARKUP.replace("/", ""), "")
    return repo


def test_the_changes_text_stays_code_in_markdown(marked_up):
    report = marked_up.report()
    assert "octocat" in report and "@octocat" not in report
    blocks = MARKDOWN.parse(report)
    tokens = [token for block in blocks for token in block.children or [block]]
    outside = "".join(t.content for t in tokens if t.type not in ("code_inline", "fence"))
    assert not re.search("octocat|#12|GH-3|script|Approved|png", outside)
    assert not re.search(r"^\s*::|\u202e", report, re.MULTILINE)


@given(AWKWARD)
def test_any_text_is_one_inert_code_or_block(text):
    (inline,) = MARKDOWN.parseInline(f"a {inert_code(text)} b")
    assert [token.type for token in inline.children] == ["text", "code_inline", "text"]
    block = diff_block([f" {line}" for line in text.split("\n")])
    assert [token.type for token in MARKDOWN.parse(block)] == ["fence"]


def test_a_bulk_edit_fits_a_comment_and_still_names_every_removal(repo):
    files = [repo.unary(f"f{number}") for number in range(600)]
    repo.set_base()
    for file in files[:200]:
        file.unlink()
    for number, file in enumerate(files[200:]):
        repo.edit(file, "参与计算", f"第 {number} 种" + "很长的说明" * 40)
    report = repo.report()
    assert len(report.encode()) < 65_536
    assert all(f"`torch.f{number}`" in report for number in range(200))
    assert re.search(r"and \d+ more\. `--format html`", report)
    assert "Left for you to judge" in report


def test_the_html_shows_both_pages_and_loads_nothing(marked_up, tmp_path):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    marked_up.edit(marked_up.sin, "参与计算", "以弧度计")
    file = tmp_path / "review.html"
    file.write_text(marked_up.report("html"), encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())
        sides = page.locator(".review-page", has_text="torch.sin").locator(".review-sides > *")
        before, after = sides.all_inner_texts()
        assert "参与计算" in before and "以弧度计" in after and "以弧度计" not in before
        assert sides.first.bounding_box()["y"] == sides.last.bounding_box()["y"]
        assert page.locator("script, img").count() == 0
        assert "<script>" in page.inner_text("body")
    assert requests == [file.as_uri()]


@pytest.mark.parametrize(
    ("before", "after", "same"),
    [
        ("输入, 默认为1", "输入，默认为 1。", True),
        ("形状(可选)", "形状（可选）", True),
        ("默认为 -1", "默认为 1", False),
        ("默认为 1.0", "默认为 10", False),
        ("默认为 .5", "默认为 5", False),
        ("在 [0, 1) 内", "在 [0, 1] 内", False),
        ("a != b", "a = b", False),
        ("形状为 (1,)", "形状为 (1)", False),
        ("传入 `'1'`", "传入 `1`", False),
    ],
)
def test_only_punctuation_is_folded(before, after, same):
    assert same_words(before, after) is same


def test_code_keeps_its_indents_and_strings():
    assert same_code("f(a,b=-1)\n\ng()", "f(a, b = -1)\ng()")
    assert not same_code("if a:\n  f()\n  g()", "if a:\n  f()\ng()")
    assert not same_code("f('a b')", "f('ab')")


@given(AWKWARD, AWKWARD)
def test_an_edit_is_split_without_loss(before, after):
    start, taken, put, end = split_edit(before, after)
    assert (start + taken + end, start + put + end) == (before, after)
