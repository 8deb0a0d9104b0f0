"""The manual's translations in Chromium: the language switch, and where each site's links lead."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

GUIDES = ["scanning", "tracing", "porting", "operators"]
both_widths = pytest.mark.parametrize("width", [390, 1280])


def links(tab, selector):
    return tab.eval_on_selector_all(selector, "links => links.map((link) => link.href)")


@both_widths
@pytest.mark.parametrize("guide", GUIDES)
def test_the_switch_pairs_a_guide_with_its_translation(tab, site, guide, width):
    tab.set_viewport_size({"width": width, "height": 800})
    english, chinese = site / f"en/manual/{guide}.html", site / f"manual/{guide}-zh.html"
    tab.goto(english.as_uri())
    for page, tag in ((chinese, "zh-CN"), (english, "en")):
        expect(tab.locator(".translation")).to_have_attribute("hreflang", tag)
        tab.click(".translation")
        tab.wait_for_url(page.as_uri())
        for part in ("html", "main", ".chapters [aria-current]"):
            expect(tab.locator(part)).to_have_attribute("lang", tag)
        expect(tab.locator(".notice")).to_have_count(0)
    if guide == "porting":
        tab.goto(chinese.as_uri())
        assert Axe().run(tab).response["violations"] == []


@pytest.mark.parametrize(
    ("start", "written_in", "notice"),
    [
        ("en/manual/writing", "en", "只有英文版"),
        ("manual/quickstart-zh", "zh-CN", "in Chinese only"),
    ],
)
def test_the_switch_says_where_there_is_no_translation(tab, site, start, written_in, notice):
    tab.goto((site / f"{start}.html").as_uri())
    expect(tab.locator(".translation")).to_have_attribute("hreflang", written_in)
    tab.click(".translation")
    expect(tab.locator(".notice")).to_contain_text(notice)
    expect(tab.locator("main")).to_have_attribute("lang", written_in)


@pytest.mark.parametrize(
    ("old", "own"),
    [("manual/porting", "manual/porting-zh"), ("en/manual/operators-zh", "en/manual/operators")],
)
def test_a_page_in_the_other_language_stays_and_leads_to_the_sites_own(tab, site, old, own):
    tab.goto((site / f"{old}.html").as_uri())
    assert Axe().run(tab).response["violations"] == []
    tab.click(".notice a")
    tab.wait_for_url((site / f"{own}.html").as_uri())


@pytest.mark.parametrize(("folder", "own", "other"), [("", "-zh", ""), ("en", "", "-zh")])
def test_a_site_lists_each_guide_once_in_its_own_language(tab, site, folder, own, other):
    manual = site / folder / "manual"
    tab.goto((manual / "index.html").as_uri())
    for selector in (".chapters a", ".toctree-wrapper a"):
        listed = links(tab, selector)
        for guide in GUIDES:
            assert listed.count((manual / f"{guide}{own}.html").as_uri()) == 1
            assert (manual / f"{guide}{other}.html").as_uri() not in listed


@pytest.mark.parametrize(("folder", "heading"), [("", "输出格式"), ("en", "Formats")])
def test_a_link_to_a_section_leads_to_it_in_the_sites_language(tab, site, folder, heading):
    tab.goto((site / folder / "manual/commands.html").as_uri())
    reached = []
    for url in links(tab, "main a[href^=scanning][href*='#']"):
        tab.goto(url)
        reached.append(tab.inner_text("section:target > h2"))
    assert heading in reached


@pytest.mark.parametrize(("folder", "page"), [("", "scanning-zh"), ("en", "scanning")])
@pytest.mark.parametrize("title", ["Scanning your code", "扫描你的代码"])
def test_either_title_finds_a_guide_once_in_the_sites_language(tab, site, folder, page, title):
    tab.goto((site / folder / "index.html").as_uri())
    tab.fill("input[type=search]", title)
    tab.wait_for_selector("[role=option]")
    found = links(tab, "[role=option][href*='manual/scanning']")
    assert found == [(site / folder / f"manual/{page}.html").as_uri()]
