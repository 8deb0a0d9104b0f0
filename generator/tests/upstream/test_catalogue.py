"""This repository's own records, rendered."""

import re

import pytest

from mapdoc.catalogue.links import is_search
from mapdoc.catalogue.load import load_catalogue
from mapdoc.conversion.resolving import resolve_api
from mapdoc.observed.differences import ORDINARY_INPUTS
from mapdoc.records.naming import is_private
from mapdoc.records.project import Project
from mapdoc.records.shims import SHIMS, read_shims
from mapdoc.upstream.render.files import render_project
from mapdoc.views.phrases import Phrases
from support import REPOSITORY, Workspace
from upstream.format_rules import LINK, index_faults, index_rows, page_faults
from upstream.samples import tree

SHIM_DEFINITION = re.compile(r"(?m)^  (?:def|class) (\w+)")
WHERE_SHIMS_ARE = re.compile("可得到 (.*) 的定义")

INDEX = "pytorch_api_mapping_cn.md"


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rendered")
    Workspace(REPOSITORY).mapdoc("render", "--out", folder)
    return folder


@pytest.fixture(scope="module")
def pages(out):
    return {path: data.decode() for path, data in tree(out).items() if "/" in path}


@pytest.fixture(scope="module")
def index(out):
    return (out / INDEX).read_text("utf-8")


def test_pages_break_none_of_upstreams_rules(pages):
    assert len(pages) > 1000
    assert [(path, fault) for path in pages for fault in page_faults(path, pages[path])] == []


def test_the_index_breaks_none_of_upstreams_rules(index, pages):
    assert list(index_faults(index, pages)) == []


def test_pages_give_no_finding(out, pages):
    findings = Workspace(out).findings(*pages)
    assert [(finding["api"], finding["rule"], finding["message"]) for finding in findings] == []


def test_pages_survive_the_round_trip(out, tmp_path):
    other = Workspace(tmp_path)
    other.mapdoc("import", out)
    other.mapdoc("render", "--out", "again")
    first, again = tree(out), tree(tmp_path / "again")
    assert [path for path in first | again if first.get(path) != again.get(path)] == []


def test_few_links_lead_to_a_search(pages):
    urls = [url for text in pages.values() for url in re.findall(r"\]\((http[^)]*)\)", text)]
    assert sum(map(is_search, urls)) <= len(urls) // 20


def test_what_was_measured_is_told(pages, index):
    """It holds for whatever evidence is current."""
    rows = {
        LINK.match(row[1])[1].replace("\\_", "_"): (label, " ".join(row[4:]))
        for label, group in index_rows(index).items()
        for row in group
    }
    texts = {
        re.match(r"## \[.*?\](.*)", text)[1].replace("\\_", "_"): text for text in pages.values()
    }
    project = Project(REPOSITORY)
    catalogue = load_catalogue(project)
    public = {api: one for api, one in catalogue.mappings.items() if not is_private(api)}
    assert rows.keys() == public.keys()
    for api, mapping in public.items():
        resolved, (label, note) = resolve_api(project, mapping), rows[api]
        assert resolved.everyday != "differs" or label != "API 完全一致", api
        told = texts.get(api, note).replace("\\", "").replace("`&#124;`", "|")
        if any(found.needs_caveat for found in resolved.uncovered):
            assert re.search("转写后请核对数值|可能使进程崩溃", told), api
        for caveat, run in resolved.caveats if resolved.real is mapping else ():
            is_ordinary = not caveat.inputs or set(caveat.inputs) & set(ORDINARY_INPUTS)
            if (
                is_ordinary
                and not (caveat.namesake and caveat.markdown is False)
                and run
                and run.effect in ("silent", "crash")
            ):
                assert caveat.note.zh.strip()[:20] in told, api


@pytest.mark.parametrize(
    ("api", "words"),
    [
        ("torch.nn.functional.log_softmax", "按低 64 计算"),
        ("torch.amp.GradScaler", "numpy<2.4"),
        ("torch.Tensor.cumsum", "累加掩码"),
        ("torchvision.transforms.functional.adjust_brightness", "`uint8`"),
    ],
)
def test_special_input_that_real_programs_meet_is_on_the_page(pages, api, words):
    (page,) = (text for path, text in pages.items() if path.endswith(f"/{api}.md"))
    assert words in page


def test_no_row_of_the_index_loses_its_advice_to_a_fence():
    project = Project(REPOSITORY)
    catalogue = load_catalogue(project)
    rows = render_project(project, catalogue, catalogue.mappings).remarks
    codes = [(api, item.code) for api in rows for item in rows[api].warnings if item.code]
    assert codes
    assert [api for api, code in codes if code not in rows[api].in_one_line(Phrases("zh"))] == []


def test_a_page_gives_just_the_shims_that_its_code_needs(pages):
    shims = read_shims(Project(REPOSITORY).read(SHIMS))
    for path, page in pages.items():
        defined = [name for name in SHIM_DEFINITION.findall(page) if name in shims]
        elsewhere = re.findall(r"`(\w+)`", " ".join(WHERE_SHIMS_ARE.findall(page)))
        rest = SHIM_DEFINITION.sub("", WHERE_SHIMS_ARE.sub("", page))
        used = shims.keys() & re.findall(r"(?<![\w.])\w+", rest, re.ASCII)
        assert sorted(defined + elsewhere) == sorted(used), path


def prose_of(page):
    return re.sub(r"(?ms)^ *```python$.*?^ *```$|\]\(http[^)]*\)", "", page)


def test_nearly_every_page_has_short_paragraphs_and_short_inline_code(pages):
    def is_long(text):
        paragraphs = [part for part in text.split("\n\n") if not part.startswith("|")]
        return (
            max(map(len, paragraphs)) > 240 or max(map(len, text.split("`")[1::2]), default=0) > 100
        )

    long = [path for path, page in pages.items() if is_long(prose_of(page))]
    assert len(long) <= len(pages) // 200, long


@pytest.mark.parametrize(
    "fault",
    [
        r"(?m)^→|实测（|遇到：|mode: \w",
        r"(?<![\w.])(?:F|nn)\.\w+\(",
        r"\| --- \|\n(?!\|)",
        r"(?m)^\|.*参数位置不同",
    ],
)
def test_no_page_has(pages, fault):
    assert [path for path, page in pages.items() if re.search(fault, page)] == []


def test_no_page_points_to_an_example_that_it_lacks(pages):
    lacking = (path for path, page in pages.items() if "### 转写示例" not in page)
    assert [path for path in lacking if "示例" in pages[path]] == []


@pytest.mark.parametrize("api", ["torch.autocast", "torch.cpu.amp.autocast"])
def test_the_pages_with_the_most_to_say_are_short(pages, api):
    assert pages[f"api_difference/torch_more_args/{api}.md"].count("\n") <= 90
