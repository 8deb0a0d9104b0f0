"""An alternative's `url` means what a target's does."""

import pytest

from mapdoc.catalogue.load import load_catalogue
from mapdoc.conversion.resolving import resolve_api
from mapdoc.records.project import Project
from mapdoc.views.fragment import page_fragment

RECORD = """\
api: torch.f
state: missing
reason: 没有对应的功能。
alternatives: [{{api: paddle.g, url: '{}'}}]
"""


def page_of(project):
    opened = Project(project.root)
    mapping = load_catalogue(opened).mappings["torch.f"]
    return page_fragment(resolve_api(opened, mapping))


@pytest.mark.parametrize(
    ("url", "link_end"),
    [
        ("https://example.org/g.html", "https://example.org/g.html"),
        ("search", "q=paddle.g"),
        ("javascript:g()", "/api/paddle/g_cn.html#paddle.g"),
    ],
)
def test_the_page_links_to_it_if_it_is_on_the_web(project, url, link_end):
    project.record(RECORD.format(url))
    assert f'{link_end}"' in page_of(project)


@pytest.mark.parametrize(("url", "findings"), [("search", []), ("javascript:g()", [("link", 4)])])
def test_the_link_rules_read_it(project, url, findings):
    project.record(RECORD.format(url))
    assert [(f["rule"].partition("/")[0], f["line"]) for f in project.findings()] == findings


def test_a_link_may_lead_to_the_usual_name_of_the_same_object(project):
    record = "api: torch.nn.ModuleList\nstate: missing\nreason: 仅作示例。\nalternatives:\n"
    link = "https://www.paddlepaddle.org.cn/documentation/docs/zh/develop/api/paddle/nn/{}_cn.html"
    for page, expected in (("LayerList", False), ("Linear", True)):
        project.record(f"{record}  - api: paddle.nn.ModuleList\n    url: {link.format(page)}\n")
        assert ("link/other-api" in [found["rule"] for found in project.findings()]) is expected
