"""What the site says of other releases of Paddle."""

import json

import pytest
from playwright.sync_api import expect

from mapdoc.observed.evidence import Evidence
from release_support import store_results
from support import Workspace

CAT = """api: torch.cat
signature: ()
paddle: {api: paddle.cat, signature: ()}
older: [{paddle: {api: paddle.concat}, note: {zh: 旧名称。, en: The <b>old</b> name.}}]
"""
WORKS, FAILS, UNTRIED = "(call)", "-(call)", ""
# For each section, the results of each spelling on 3.0.0, 3.1.1 and 3.2.2.
RESULTS = {
    "torch.cat": [[(FAILS, FAILS, WORKS), (WORKS, UNTRIED, UNTRIED)]],
    "torch.sqrt": [[(WORKS, WORKS, WORKS)]],
    "torch.Tensor.t": [[(WORKS, UNTRIED, WORKS)]],
}


@pytest.fixture(scope="module")
def built(build_site):
    ran = Evidence(torch_version="2.13.0", paddle_version="3.3.1", device="cpu", calls=1)
    root = build_site([CAT], {"torch.cat": ran}).parents[2]
    store_results(root, ("3.0.0", "3.1.1", "3.2.2"), RESULTS)
    Workspace(root).mapdoc("html")
    return root / "site/_build/html/en"


def test_a_page_says_since_when_and_gives_only_an_older_spelling_that_was_run(tab, built):
    tab.goto((built / "api/torch.cat.html").as_uri())
    expect(tab.locator(".since")).to_have_text("since 3.2")
    expect(tab.locator(".releases")).to_contain_text(
        "Fails on 3.0.0, 3.1.1. Newer releases are unmeasured."
    )
    expect(tab.locator(".older .code-label > span")).to_have_text("Paddle 3.0.0")
    expect(tab.locator(".older pre")).to_have_text("paddle.concat()")
    expect(tab.locator(".older p")).to_have_text("The <b>old</b> name.")


def test_since_does_not_reach_across_a_release_that_was_not_tried(built):
    mappings = json.loads((built / "data/mappings.json").read_text("utf-8"))["mappings"]
    since = {one["api"]: one["since"] for one in mappings}
    assert [since[api] for api in (*RESULTS, "torch.relu")] == ["3.2.2", "3.0.0", "3.2.2", None]


def test_an_index_is_filtered_by_it(tab, built):
    tab.goto((built / "browse/all.html").as_uri())
    tab.select_option("[name=since]", label="since 3.2")
    shown = tab.eval_on_selector_all("[data-item]:visible", "rows => rows.map((row) => row.id)")
    assert shown == ["torch.cat", "torch.Tensor.t"]
