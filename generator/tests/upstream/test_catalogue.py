"""This repository's own records, rendered."""

import re

import pytest

from mapdoc.catalogue.links import is_search
from mapdoc.catalogue.load import load_catalogue
from mapdoc.catalogue.resolved import resolve_api
from mapdoc.records.project import Project
from support import REPOSITORY, Workspace
from upstream.format_rules import LINK, index_faults, index_rows, page_faults
from upstream.samples import tree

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
    assert rows.keys() == catalogue.mappings.keys()
    for api, mapping in catalogue.mappings.items():
        resolved, (label, note) = resolve_api(project, mapping), rows[api]
        assert resolved.everyday != "differs" or label != "API 完全一致", api
        if any(found.effect == "silent" and not found.explained for found in resolved.differences):
            assert "数值不同，不报错）：PyTorch 的" in texts.get(api, note), api
