"""What `render` and `html` wrote is no mapping of its own."""

import pytest

from .conftest import LERP, PAGE

RENDERED = "api_difference/torch_more_args/torch.lerp.md"
# Lint would find this in the rendered page, which cannot say `ignore`.
EXCUSED = (
    LERP.replace("插值的起点", "插值的，，起点") + "ignore: {punctuation/doubled: 原文如此。}\n"
)


@pytest.fixture
def started(empty_repo):
    empty_repo.set_base()
    empty_repo.mapdoc("init")
    empty_repo.write("mappings/_config.yaml", "manual: docs\n")
    empty_repo.write("docs/index.md", "# 指南\n")
    empty_repo.record(EXCUSED)
    return empty_repo


def mapping_changes(report):
    return [(change["kind"], change["path"]) for change in report["changes"] if change["api"]]


def test_it_passes_untracked_committed_stale_and_renewed(started):
    started.mapdoc("html")
    folders = ("build/markdown", ".", "mappings/pages")
    for folder in folders:
        started.mapdoc("render", "--out", folder)
    report = started.review(expect=0)
    assert (report["findings"], mapping_changes(report)) == ([], [("added", started.lerp)])
    assert f"build/markdown/{RENDERED}" in {change["path"] for change in report["changes"]}
    started.commit()
    assert started.review("main", "topic", expect=0)["findings"] == []

    started.edit(started.lerp, "插值的终点", "终点")
    assert started.review(expect=0)["findings"] == []
    started.set_base()
    started.mapdoc("html")
    for folder in folders:
        started.mapdoc("render", "--out", folder)
    report = started.review(expect=0)
    assert (report["findings"], report["fixed"], mapping_changes(report)) == ([], [], [])


def test_lint_passes_over_the_site_and_still_reads_rendered_pages(started):
    started.write("mappings/_config.yaml", "manual: docs\nlanguages: [zh, en]\n")
    started.mapdoc("html", "--out", "public")
    started.mapdoc("render", "--out", "out")
    started.write("api/torch.cos.md", PAGE.replace("角，", "角，，"))
    started.commit()
    copies = ["public/api/torch.lerp.md", "public/en/api/torch.lerp.md"]
    pages = {f"out/{RENDERED}", "api/torch.cos.md"}
    for arguments in (["."], ["--hook", *copies, *pages]):
        findings = [one for one in started.findings(*arguments) if one["path"].endswith(".md")]
        assert {(one["path"], one["rule"]) for one in findings} == {
            (page, "punctuation/doubled") for page in pages
        }


def test_the_output_of_a_project_in_a_subfolder_passes(started):
    (started.root / "sub").mkdir()
    for name in ("mappings", "docs"):
        (started.root / name).rename(started.root / "sub" / name)
    started.mapdoc("-C", "sub", "html")
    started.mapdoc("-C", "sub", "render", "--out", started.root / "pages")
    assert started.review(expect=0)["findings"] == []


def test_a_page_that_was_written_or_edited_by_hand_is_still_reviewed(started):
    started.mapdoc("render", "--out", "out")
    started.set_base()
    started.edit(f"out/{RENDERED}", "插值的终点", "插值的，，终点")
    started.write("out/torch.cos.md", PAGE.replace("角，", "角，，"))
    paths = {finding["path"] for finding in started.review(expect=1)["findings"]}
    assert paths == {f"out/{RENDERED}", "out/torch.cos.md"}


@pytest.mark.parametrize("fault", ["no records", "damaged manifest"])
def test_a_rendered_page_is_reviewed_where_no_record_vouches_for_it(started, fault):
    started.mapdoc("render", "--out", "out")
    if fault == "no records":
        (started.root / started.lerp).unlink()
    else:
        started.write("out/.mapdoc-render.json", '{"format": 1, "files": [1]}')
    assert f"out/{RENDERED}" in {item["path"] for item in started.review(expect=1)["findings"]}
