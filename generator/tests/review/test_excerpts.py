"""The HTML shows the parts of a page that changed, and no others."""

import re

import pytest

from mapdoc.catalogue.load import load_real, packaged_project
from mapdoc.conversion.resolving import resolve_api
from mapdoc.observed.evidence import evidence_path
from mapdoc.observed.releases import RELEASES
from mapdoc.review.marks import TAG
from mapdoc.review.parts import joined, site_parts
from mapdoc.views.fragment import page_fragment
from support import REPOSITORY

API = "torch.nn.BatchNorm2d"
PATH = f"mappings/torch/{API}.yaml"


@pytest.fixture
def long_page(empty_repo):
    for path in (PATH, evidence_path(API), RELEASES):
        empty_repo.write(path, (REPOSITORY / path).read_bytes())
    empty_repo.write("mappings/_config.yaml", "languages: [zh, en]\n")
    empty_repo.set_base()
    return empty_repo


def excerpts(repo):
    """The languages shown, the marked words, and how many parameter rows and examples there are."""
    html = repo.report("html").partition('<div class="review-sides">')[2]
    languages = set(re.findall(r"After \((\w+)\)", html))
    return (
        languages,
        set(re.findall("<(?:del|ins)>(.*?)</", html)),
        len(re.findall('<tr>\n<td|class="example"', html)),
    )


def test_one_word_is_all_that_is_marked_though_the_evidence_went_stale(long_page):
    long_page.edit(PATH, "else 1 - momentum", "else 2 - momentum")
    assert long_page.review()["verification"][0]["reason"] == "stale"
    assert excerpts(long_page) == ({"zh"}, {"1", "2"}, 2)


def test_each_language_that_changed_is_shown_even_with_the_same_edit(repo):
    repo.edit(repo.sin, "参与计算的 Tensor。", "{zh: 至多 3 维。, en: Up to 3 dimensions.}")
    repo.write("mappings/_config.yaml", "languages: [zh, en]\n")
    repo.set_base()
    repo.edit(repo.sin, "to 3", "to 4")
    assert excerpts(repo)[:2] == ({"en"}, {"3", "4"})
    repo.edit(repo.sin, "多 3", "多 4")
    assert excerpts(repo)[:2] == ({"zh", "en"}, {"3", "4"})


def test_a_mark_in_a_shim_is_not_left_folded(repo):
    repo.write("mappings/_shims.py", "def exact_sin(x):\n    return x.sin()\n")
    caveat = "caveats: [{note: 不同。, inputs: [half], fix: {call: exact_sin}}]\n"
    repo.write(repo.sin, repo.read(repo.sin) + caveat)
    repo.set_base()
    repo.edit("mappings/_shims.py", "x.sin", "x.cos")
    folds = re.findall(r'(?s)<details( open)? class="needs"(.*?)</details>', repo.report("html"))
    assert {is_open for is_open, inner in folds if "<ins>" in inner} == {" open"}


@pytest.mark.parametrize("api", [API, "torch.max", "torch.fmod", "torch.nn.functional.gelu"])
def test_the_parts_hold_all_that_a_page_shows(api):
    project = packaged_project()
    page = page_fragment(resolve_api(project, load_real(project, api)), "en")
    parts = site_parts(page)
    shown = re.sub(r"(?s)<span hidden>.*?</span>|<summary data-label.*?</summary>", "", page)
    assert "".join(TAG.sub("", joined(parts)).split()) == "".join(TAG.sub("", shown).split())
    assert len(parts) > 20
