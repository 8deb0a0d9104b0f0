"""What a reader meets in Chromium, from files: the answer, Copy, filters and small screens."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from mapdoc.observed.differences import ExampleRun
from mapdoc.observed.evidence import Evidence

PHONE, WIDE = {"width": 390, "height": 844}, {"width": 1280, "height": 800}
NOTE = f"{{zh: 两边的算法不同，{'而且说来话长，' * 8}请留意。, en: {'It differs and ' * 12}so on.}}"
HALVES = "{setup: x = torch.ones(2), torch: result = F.relu(x), paddle: result = F.relu(x)}"
LAYER = f"""
api: torch.nn.functional.normalise
signature: (input, momentum=0.1, padding=0, mode='a')
paddle: {{api: paddle.nn.functional.norm, signature: "(x, momentum=0.9, padding=0, mode='a')"}}
params:
  - {{torch: input, paddle: x}}
  - {{torch: momentum, paddle: momentum, convert: 1 - momentum}}
  - {{torch: padding, paddle: padding}}
  - {{torch: mode, paddle: mode}}
examples: [{", ".join([HALVES] * 8)}]
caveats:
  - {{namesake: paddle.nn.functional.normalise, note: {NOTE}, example: {HALVES}}}
  - {{if: mode == 'b', note: {NOTE}, example: {HALVES}, remedy: result = x.cast('int64')}}
  - {{inputs: [nan], note: {NOTE}, example: {HALVES}, remedy: result = x.nan_to_num()}}
  - {{if: padding == 'same', note: {NOTE}, example: {HALVES}, remedy: result = x + 1}}
  - {{if: padding > 9, note: {NOTE}, example: {HALVES}, remedy: result = x + 2}}
"""
OVERLOADED = """
api: torch.top
signature: (input)
paddle: {api: paddle.top, signature: (input)}
overloads:
  - {signature: "(input, other)", paddle: {api: paddle.maximum, signature: "(input, other)"}}
"""
PAGE = "api/torch.nn.functional.normalise.html"
KINDS_OF_PAGE = [
    "index.html",
    f"en/{PAGE}",
    "api/torch.fmod.html",
    "en/api/torch.special.normalise.html",
    "api/torch.vmap.html",
    "en/browse/all.html",
    "browse/categories.html",
    "browse/paddle.html",
    "en/browse/differences.html",
    "en/browse/coverage.html#torch.cumsum",
    "manual/site.html",
]
both_languages = pytest.mark.parametrize("language", ["", "en/"])


@pytest.fixture(scope="module")
def address(build_site):
    alias = "api: torch.special.normalise\nalias_of: torch.nn.functional.normalise"
    kinds = ("value", "dtype", "value", "error", "value")
    evidence = Evidence(
        *(None, None, "2.13.0", "3.3.1", "cpu", 40),
        examples=(ExampleRun("agrees", "1", "1"),) * 8,
        caveats=tuple(ExampleRun("differs", "1", "2", kind) for kind in kinds),
        everyday="agrees",
    )
    return build_site(
        (LAYER, alias, OVERLOADED), {"torch.nn.functional.normalise": evidence}
    ).as_uri()


def copied(tab, button):
    tab.evaluate("navigator.clipboard.writeText('')")
    tab.locator(button).first.click()
    tab.wait_for_function("navigator.clipboard.readText()")
    return tab.evaluate("navigator.clipboard.readText()")


@both_languages
@pytest.mark.parametrize("screen", [PHONE, WIDE], ids=["phone", "wide"])
def test_the_answer_fits_the_first_screen_with_the_likeliest_first(tab, address, language, screen):
    tab.set_viewport_size(screen)
    tab.goto(f"{address}/{language}{PAGE}")
    for part in (".calls .paddle", ".everyday", ".pitfalls"):
        expect(tab.locator(part)).to_be_in_viewport(ratio=1)
    expect(tab.locator(".calls .paddle pre")).to_have_text("paddle.nn.functional.norm(input)")
    expect(tab.locator(".pitfalls li:visible").first).to_have_class("prefix")
    tab.click(".pitfalls > details > summary")
    offers = tab.locator(".offer pre:visible")
    remedies = ["x + 2", "x.cast('int64')", "x + 1", "x.nan_to_num()"]
    expect(offers).to_have_text(remedies, use_inner_text=True)
    script = "import paddle\n\nx = paddle.ones(2)\nresult = x + 2\nprint(result)\n"
    assert copied(tab, ".offer .copy") == script
    tab.locator(".offer a").first.click()
    expect(tab.locator("#caveat-5-remedy")).to_be_in_viewport()


@both_languages
@pytest.mark.parametrize("screen", [PHONE, WIDE], ids=["phone", "wide"])
def test_a_condition_in_python_is_folded_away(tab, address, language, screen):
    tab.set_viewport_size(screen)
    tab.goto(f"{address}/{language}{PAGE}")
    assert "padding > 9" not in tab.inner_text("main")
    tab.click("#caveat-5 .when summary")
    expect(tab.locator("#caveat-5 .when pre")).to_have_text("padding > 9", use_inner_text=True)


def test_what_does_not_fit_a_short_screen_is_folded_and_counted(tab, address):
    tab.set_viewport_size({"width": 390, "height": 640})
    tab.goto(f"{address}/en/{PAGE}")
    expect(tab.locator(".pitfalls")).to_be_in_viewport(ratio=1)
    shown = tab.locator(".pitfalls li:visible")
    assert shown.count() < 3
    expect(shown.first).to_contain_text("Do not just change the prefix")
    expect(tab.locator(".pitfalls > details > summary")).to_have_text(f"{5 - shown.count()} more")


def test_copy_call_gives_one_overload(tab, address):
    tab.goto(f"{address}/en/api/torch.top.html")
    assert copied(tab, ".calls .copy") == "paddle.top(input)"
    assert copied(tab, ".calls + .calls .copy") == "paddle.maximum(input, other)"
    expect(tab.locator(".instruction").first).to_contain_text("Write each as shown.")


@both_languages
def test_each_label_is_explained_and_has_one_count_everywhere(tab, address, language):
    legends = []
    for path in ("index", "browse/all", "browse/coverage", "browse/paddle"):
        tab.goto(f"{address}/{language}{path}.html")
        legends.append(tab.locator(".labels div").all_text_contents())
        pills = {text.rstrip(" 0123456789") for text in tab.locator(".status").all_text_contents()}
        assert len(pills) == len(legends[-1]) == 5
    assert legends.count(legends[0]) == len(legends)
    for place in range(5):
        tab.goto(f"{address}/{language}browse/coverage.html")
        total = tab.locator("tfoot .figure").nth(place).inner_text()
        link = tab.locator(".labels a").nth(place)
        expect(link.locator(".count")).to_have_text(total)
        link.click()
        expect(tab.locator("tbody tr:visible")).to_have_count(int(total))


@both_languages
def test_the_home_page_says_where_a_port_begins(tab, address, language):
    tab.goto(f"{address}/{language}index.html")
    assert copied(tab, ".steps .copy").startswith("mapdoc scan src")
    tab.locator(".steps a").first.click()
    tab.wait_for_url(f"**/manual/scanning{'' if language else '-zh'}.html")


@both_languages
def test_an_alias_has_its_own_answer(tab, address, language):
    tab.goto(f"{address}/{language}index.html")
    tab.fill("input[type=search]", "torch.special.normalise")
    tab.keyboard.press("Enter")
    tab.wait_for_url("**/torch.special.normalise.html")
    expect(tab.locator(".calls pre")).to_have_text(
        ["torch.special.normalise(input)", "paddle.nn.functional.norm(input)"]
    )
    tab.locator(".pitfalls .effect").first.click()
    tab.wait_for_url("**/torch.nn.functional.normalise.html#caveat-1")
    expect(tab.locator("#caveat-1")).to_be_in_viewport()


def test_a_name_without_a_record_says_what_to_try(tab, address):
    tab.goto(f"{address}/en/index.html")
    tab.fill("input[type=search]", "torch.cumsum")
    tab.keyboard.press("Enter")
    tab.wait_for_url("**/coverage.html#torch.cumsum")
    expect(tab.locator("[id='torch.cumsum'] .advice")).to_be_in_viewport()


def test_copy_gives_a_whole_script(tab, address):
    tab.goto(f"{address}/{PAGE}")
    head = "import {0}\nimport {0}.nn.functional as F\n\nx = {0}.ones(2)\n"
    for button, side, line in (
        (".example .torch .copy", "torch", "F.relu(x)"),
        (".caveat .example .paddle .copy", "paddle", "F.relu(x)"),
    ):
        assert copied(tab, button) == f"{head.format(side)}result = {line}\nprint(result)\n"
    remedy = "import paddle\n\nx = paddle.ones(2)\nresult = x.nan_to_num()\nprint(result)\n"
    assert copied(tab, "#caveat-3 .remedy .copy") == remedy


def test_copy_in_the_manual_leaves_out_prompts(tab, address):
    tab.goto(f"{address}/manual/site.html")
    shown = tab.locator(".highlight pre").first.text_content()
    assert shown.startswith("$ mapdoc html")
    assert copied(tab, ".highlight .copy") == shown.replace("$ ", "")


@both_languages
def test_every_count_of_silent_differences_is_the_same(tab, address, language):
    tab.goto(f"{address}/{language}index.html")
    card = tab.locator(".cards [href$='differences.html']")
    expect(card.locator("b")).to_have_text("5")
    card.click()
    expect(tab.locator("output")).to_have_text("5 / 5")
    counts = tab.locator("h2 .count").all_inner_texts()
    assert counts == ["2", "2", "1"]


def test_a_filter_reads_code_moves_the_headings_and_gives_no_all_clear(tab, address):
    tab.goto(f"{address}/en/browse/differences.html")
    for query, api in (
        ("y = F.normalise(x, 1)", "functional.normalise"),
        ("h.view(", "Tensor.view"),
    ):
        tab.fill(".filter [name=q]", query)
        expect(tab.locator("[data-item]:visible").first).to_contain_text(api)
    expect(tab.locator(".count:visible")).to_have_text(["1", "1"])
    tab.fill(".filter [name=q]", "")
    tab.select_option("[name=namespace]", "torch.special")
    expect(tab.locator("[data-item]:visible")).to_contain_text(["torch.special.normalise"])
    tab.fill(".filter [name=q]", "F.linear")
    expect(tab.locator(".nothing")).to_contain_text("does not mean that it agrees")
    tab.click(".nothing a")
    expect(tab.locator("tbody tr:visible th")).to_have_text(["torch.nn.functional.linear"])


def test_switching_language_keeps_the_place(tab, address):
    tab.set_viewport_size(PHONE)
    tab.goto(f"{address}/{PAGE}")
    place = tab.locator(".example").nth(5)
    place.evaluate("example => scrollBy(0, example.getBoundingClientRect().top - 200)")
    tab.locator(".translation").dispatch_event("click")
    tab.wait_for_url(f"**/en/{PAGE}")
    assert place.bounding_box()["y"] == pytest.approx(200, abs=2)


def test_the_manual_says_where_it_is_not_in_the_sites_language(tab, address):
    for path, notices in (("manual/site", 1), ("en/manual/site", 0), ("manual/quickstart-zh", 0)):
        tab.goto(f"{address}/{path}.html")
        expect(tab.locator(".notice")).to_have_count(notices)


@pytest.mark.parametrize("path", [PAGE, "manual/rules.html"])
def test_a_long_page_has_contents_and_heading_links(tab, address, path):
    tab.set_viewport_size(WIDE)
    tab.goto(f"{address}/{path}")
    tab.evaluate("document.querySelectorAll('.contents details').forEach(d => d.open = true)")
    link = tab.locator(".contents a").last
    anchor = link.get_attribute("href")
    link.click()
    expect(tab.locator(f".heading-link[href='{anchor}']")).to_be_in_viewport()
    expect(link).to_be_in_viewport()


CUT = """() => {
  const context = document.createElement("canvas").getContext("2d");
  const isCut = (element) => {
    if (!element.matches("select")) return element.getBoundingClientRect().right > innerWidth;
    context.font = getComputedStyle(element).font;
    const widths = [...element.options].map((option) => context.measureText(option.text).width);
    return Math.max(...widths) > element.clientWidth;
  };
  return [...document.querySelectorAll(".tabs a, select")].filter(isCut).map((e) => e.outerHTML);
}"""
BROKEN_WORDS = """() => {
  const broken = [];
  for (const table of document.querySelectorAll("table")) {
    const walker = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      for (const word of walker.currentNode.data.matchAll(/[A-Za-z]+/g)) {
        const range = new Range();
        range.setStart(walker.currentNode, word.index);
        range.setEnd(walker.currentNode, word.index + word[0].length);
        if (range.getClientRects().length > 1) broken.push(word[0]);
      }
    }
  }
  return broken;
}"""


@both_languages
def test_a_phone_cuts_no_control_and_breaks_no_word_of_a_table(tab, address, language):
    tab.set_viewport_size(PHONE)
    tab.goto(f"{address}/{language}browse/all.html")
    assert tab.evaluate(CUT) == []
    tab.goto(f"{address}/{language}manual/records.html")
    assert tab.evaluate(BROKEN_WORDS) == []


@pytest.mark.parametrize(("scheme", "screen"), [("light", WIDE), ("dark", PHONE)])
def test_axe_finds_nothing_and_nothing_overflows(tab, address, scheme, screen):
    tab.emulate_media(color_scheme=scheme)
    tab.set_viewport_size(screen)
    faults = []
    for path in KINDS_OF_PAGE:
        tab.goto(f"{address}/{path}")
        if path == "index.html":
            tab.fill("input[type=search]", "torch.")
            tab.wait_for_selector("[role=option]")
        if tab.evaluate("document.documentElement.scrollWidth") != screen["width"]:
            faults.append((path, "overflows"))
        violations = Axe().run(tab).response["violations"]
        faults += [(path, found["id"], found["nodes"][0]["html"]) for found in violations]
    assert faults == []
