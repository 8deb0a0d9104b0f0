"""Where long names wrap in Chromium, and that wrapping leaves their text as it is."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LONG = "torch.nn.functional.multilabel_soft_margin_loss_with_weighted_classes"
TARGET = "paddle.incubate.nn.functional.multi_label_soft_margin_loss_with_weights"
CAMEL = "torch.distributions.RelaxedOneHotCategoricalStraightThroughWithTemperature"
RECORDS = (
    f"""\
api: {LONG}
description: 与 `{TARGET}` 相同。
signature: (input, label_smoothing_per_class=0.12345)
paddle: {{api: {TARGET}, signature: "(x, label_smoothing_per_class=0.12345)"}}
params:
  - {{torch: input, paddle: x, note: 输入。}}
  - {{torch: label_smoothing_per_class, paddle: label_smoothing_per_class, note: 平滑。}}
examples: [{{torch: "y = {LONG}(x)", paddle: "y = {TARGET}(x)"}}]
""",
    f"api: {CAMEL}\nalias_of: {LONG}\n",
)
PAGES = [
    "index",
    f"api/{LONG}",
    f"api/{CAMEL}",
    "namespace/torch.nn.functional",
    *(f"browse/{name}" for name in ("all", "paddle", "differences", "coverage")),
    *(f"manual/{name}" for name in ("porting", "scanning-zh")),
]
BROKEN_WORDS = """() => {
  const broken = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(/[A-Za-z0-9]+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
LINES = """(element) => {
  const lines = new Map();
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    [...walker.currentNode.data].forEach((character, place) => {
      const range = new Range();
      range.setStart(walker.currentNode, place);
      range.setEnd(walker.currentNode, place + 1);
      const { top } = range.getBoundingClientRect();
      lines.set(top, (lines.get(top) ?? "") + character);
    });
  }
  return [...lines.values()];
}"""


@pytest.fixture(scope="module")
def address(build_site):
    return build_site(RECORDS).as_uri()


def visit(tab, url, width):
    tab.set_viewport_size({"width": width, "height": 800})
    tab.goto(url)


@pytest.mark.parametrize("language", ["", "en/"])
@pytest.mark.parametrize("width", [320, 390, 800, 1024, 1280])
def test_no_word_is_broken_and_nothing_overflows(tab, address, language, width):
    for page in PAGES:
        visit(tab, f"{address}/{language}{page}.html", width)
        if page in PAGES[:2]:
            tab.fill("input[type=search]", "multilabel_soft")
            expect(tab.locator("[role=listbox]")).to_contain_text(LONG)
        assert tab.evaluate(BROKEN_WORDS) == [], page
        assert tab.evaluate("document.documentElement.scrollWidth") == width, page


def test_a_name_wraps_at_its_joints_and_at_capitals_only_if_it_must(tab, address):
    visit(tab, f"{address}/api/{LONG}.html", 320)
    *lines, last = tab.locator("h1").evaluate(LINES)
    assert "".join(lines) + last == LONG
    assert lines
    assert {line[-1] for line in lines} <= {".", "_"}

    visit(tab, f"{address}/api/{CAMEL}.html", 1280)
    assert tab.locator("h1").evaluate(LINES) == ["torch.distributions.", CAMEL.rpartition(".")[2]]
    tab.set_viewport_size({"width": 320, "height": 800})
    tab.wait_for_function(f"!({BROKEN_WORDS})().length")
    assert tab.locator("h1").evaluate(LINES)[-1][0].isupper()


def test_the_late_rows_of_a_long_index_wrap_as_they_come_into_sight(tab, build_site):
    aliases = [f"api: {LONG}_{number:03}\nalias_of: {LONG}\n" for number in range(130)]
    visit(tab, f"{build_site([*RECORDS, *aliases]).as_uri()}/browse/all.html", 320)
    name = tab.locator("[data-item] th", has_text=f"{LONG}_129")
    expect(name.locator("wbr")).to_have_count(0)
    tab.fill(".filter [name=q]", "classes_129")
    expect(name.locator("wbr")).not_to_have_count(0)
    assert tab.evaluate(BROKEN_WORDS) == []


@pytest.mark.parametrize("width", [320, 390])
def test_no_code_lies_under_a_copy_button(tab, address, width):
    visit(tab, f"{address}/en/manual/scanning-zh.html", width)
    covered = """(button) => {
      const range = new Range();
      range.selectNodeContents(button.parentElement.querySelector("pre"));
      const { left, bottom } = button.getBoundingClientRect();
      return [...range.getClientRects()].filter((box) => box.top < bottom && box.right > left + 8);
    }"""
    assert tab.locator(".highlight .copy").first.evaluate(covered) == []


def test_a_wrapped_name_is_copied_found_and_spoken_whole(tab, address):
    visit(tab, f"{address}/api/{LONG}.html", 320)
    tab.locator("h1").select_text()
    tab.keyboard.press("ControlOrMeta+C")
    assert tab.evaluate("navigator.clipboard.readText()").strip() == LONG
    tab.click(".calls .paddle .copy")
    tab.wait_for_function("navigator.clipboard.readText().then((text) => text.includes('('))")
    assert tab.evaluate("navigator.clipboard.readText()").startswith(f"{TARGET}(")
    tree = tab.context.new_cdp_session(tab).send("Accessibility.getFullAXTree")["nodes"]
    headings = [one for one in tree if one.get("role", {}).get("value") == "heading"]
    assert headings[0]["name"]["value"] == LONG
    assert Axe().run(tab).response["violations"] == []

    visit(tab, f"{address}/browse/all.html", 320)
    assert tab.evaluate("(name) => window.find(name)", CAMEL)
    tab.fill(".filter [name=q]", CAMEL)
    expect(tab.locator("[data-item]:visible th")).to_have_text(CAMEL)
