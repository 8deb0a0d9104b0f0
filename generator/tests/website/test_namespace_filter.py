"""Filtering an index by a namespace with those below it, and by one that the page lacks."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

NN = [
    "torch.nn.Linear",
    "torch.nn.functional.linear",
    "torch.nn.functional.relu",
    "torch.nn.modules.Linear",
]


@pytest.fixture(scope="module")
def built(build_site):
    """With a namespace that only starts like `torch.nn`, whose row names an API in that."""
    return build_site(["api: torch.nnx.Linear\nalias_of: torch.nn.Linear\n"])


@pytest.fixture(params=[("", 390), ("en", 1280)], ids=["zh-phone", "en-wide"])
def top(request, tab, built):
    folder, width = request.param
    tab.set_viewport_size({"width": width, "height": 800})
    return (built / folder).as_uri()


def shown(tab):
    return tab.eval_on_selector_all("[data-item]:visible", "rows => rows.map((row) => row.id)")


def test_a_namespace_can_be_taken_with_those_below_it(tab, top):
    tab.goto(f"{top}/browse/all.html")
    tab.select_option("[name=namespace]", "torch.nn")
    assert shown(tab) == ["torch.nn.Linear"]
    tab.select_option("[name=namespace]", "torch.nn.*")
    assert shown(tab) == NN
    tab.click(".translation")
    expect(tab.locator("[name=namespace]")).to_have_value("torch.nn.*")
    assert shown(tab) == NN
    tab.goto(f"{top}/browse/all.html?namespace=torch.cpu.*")
    assert shown(tab) == ["torch.cpu.amp.autocast"]


def test_such_a_namespace_can_be_typed(tab, top):
    tab.goto(f"{top}/browse/all.html")
    for typed, apis in (
        ("torch.nn.*", NN),
        ("nn.*", NN),
        ("F.* relu", ["torch.nn.functional.relu"]),
        ("paddle.amp.*", ["torch.cpu.amp.autocast"]),
        ("nowhere.*", []),
    ):
        tab.fill(".filter [name=q]", typed)
        assert shown(tab) == apis, typed


@pytest.mark.parametrize(
    ("page", "name", "value"),
    [
        ("browse/all", "namespace", "torch.nowhere"),
        ("browse/all", "namespace", "torch.n.*"),
        ("browse/all", "category", "nothing"),
        ("browse/differences", "namespace", "torch.cpu.amp"),
        ("namespace/torch.nn", "namespace", "torch.Tensor"),
    ],
)
def test_a_choice_that_the_page_lacks_shows_nothing_and_can_be_undone(tab, top, page, name, value):
    tab.goto(f"{top}/{page}.html?{name}={value}")
    assert shown(tab) == []
    expect(tab.locator(".nothing")).to_be_visible()
    expect(tab.locator(f"[name={name}]")).to_have_value(value)
    tab.select_option(f"[name={name}]", "")
    assert len(shown(tab)) == tab.locator("[data-item]").count() > 0


def test_an_empty_list_of_all_apis_does_not_lead_to_itself(tab, top):
    tab.goto(f"{top}/browse/all.html?namespace=torch.absent")
    tab.click(".nothing a")
    tab.wait_for_url(lambda url: "absent" not in url)
    assert len(shown(tab)) == tab.locator("[data-item]").count() > 0


def test_an_empty_list_offers_that_namespace_among_all_apis(tab, top):
    tab.goto(f"{top}/namespace/torch.cpu.amp.html?namespace=torch.nn.*")
    assert Axe().run(tab).response["violations"] == []
    tab.click(".nothing a")
    tab.wait_for_url("**/browse/all.html?*")
    assert shown(tab) == NN
