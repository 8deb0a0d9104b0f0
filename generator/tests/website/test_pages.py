"""What the built files hold."""

import csv
import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

from sphinx.util.inventory import InventoryFile


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.ids, self.links, self.resources, self.text = [], [], [], ""
        self.html = file.read_text(encoding="utf-8")
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.ids += [attributes["id"]] if "id" in attributes else []
        if url := attributes.get("href") or attributes.get("src") or attributes.get("action"):
            (self.links if tag == "a" else self.resources).append(url)

    def handle_data(self, data):
        self.text += data


def row(site, namespace, api):
    html = Page(site / f"namespace/{namespace}.html").html
    return re.search(rf'<tr id="{re.escape(api)}".*?</tr>', html, re.DOTALL)[0]


def test_no_link_is_broken_and_nothing_comes_from_another_host(site):
    pages = {file.as_uri(): Page(file) for file in site.rglob("*.html")}
    files = {file.as_uri() for file in site.rglob("*")}
    assert len(pages) > 60
    for address, page in pages.items():
        assert len(page.ids) == len(set(page.ids)), address
        inner = [link for link in page.links if not link.startswith(("https://", "http://"))]
        for link in inner + page.resources:
            assert not link.startswith("/") and not urlsplit(link).scheme, (address, link)
            target, _, anchor = urljoin(address, link).partition("#")
            target = target.partition("?")[0]
            assert target in files, (address, link)
            assert not anchor or unquote(anchor) in pages[target].ids, (address, link)


def test_the_only_h1_is_the_name(site):
    for stem in ("torch.Tensor.__add__", "torch.Tensor.T__upper", "mylib.marked_up"):
        headings = re.findall(r"<h1>(.*?)</h1>", Page(site / f"api/{stem}.html").html)
        assert headings == [stem.removesuffix("__upper")]


def test_a_page_marks_each_parameter_and_gives_its_verdict(site):
    page = Page(site / "api/torch.cpu.amp.autocast.html")
    assert re.findall(r'<mark class="(\w+)" title="[^"]+">(\w+)', page.html) == [
        ("renamed", "enabled"),
        ("differs", "dtype"),
        ("missing", "cache_enabled"),
        ("renamed", "enable"),
        ("differs", "dtype"),
        ("extra", "level"),
    ]
    for words in (
        "No.372",
        "默认 torch.bfloat16",
        "Paddle 无此参数，暂无转写方式。",
        "paddle.autocast",
    ):
        assert words in page.text


def test_a_note_without_english_is_marked(site):
    page = Page(site / "en/api/torch.cpu.amp.autocast.html")
    assert "是否启用。 Chinese only" in page.text
    assert page.text.count("Chinese only") == 1
    assert "The low type." in page.text
    assert "低精度类型" not in page.text


def test_a_page_shows_what_was_measured_with_silent_values_first(site):
    page = Page(site / "en/api/torch.fmod.html")
    assert "Run on CPU with torch 2.13.0 and Paddle 3.3.1. Calls compared: 40." in page.text
    assert "This says nothing about a GPU." in page.text
    assert "Other values, no error With negative numbers, a call gave other values" in page.text
    assert page.text.index("torch.fmod(-3, 2)") < page.text.index("torch.fmod(e, e)")
    results = re.findall("<samp>(.*?)</samp>", page.html)
    assert results == ["0.0", "0.0", "-0.5", "0.5", "-1", "1", "[]", "Oops"]
    assert "Ran, and both agree" in page.text
    assert "Ran: other values, no error" in page.text
    assert "bfloat16acceptedrejected" in "".join(page.text.split())


def test_what_was_not_run_says_so(site):
    text = Page(site / "en/api/torch.Tensor.__add__.html").text
    assert "Unverified This mapping has not been run yet." in text
    assert "Not run" in text
    assert "Agrees" not in text
    assert "not run yet" in row(site / "en", "torch.Tensor__upper", "torch.Tensor.__add__")


def test_silent_differences_are_listed_with_ordinary_input_first(site):
    text = Page(site / "en/browse/differences.html").text
    order = ["the page gives 2", "符号不同", "Assign it."]
    order += ["On special input only 1", "torch.sqrt(i)"]
    assert sorted(order, key=text.rindex) == order
    assert "Oops" not in text
    assert "e.t()" not in text


def test_an_index_says_how_grave_a_difference_is(site):
    for namespace, api, label, words in (
        ("torch", "torch.fmod", "differs", "Differs in ordinary use"),
        ("torch", "torch.sqrt", "cases", "Differs in some cases"),
        ("torch.Tensor__upper", "torch.Tensor.t", "raises", "Raises in some cases"),
        ("torch.nn", "torch.nn.Linear", "agrees", "Agrees"),
        ("torch", "torch.relu", "unverified", "Unverified"),
    ):
        assert f'data-label="{label}"' in row(site / "en", namespace, api)
        assert words in row(site / "en", namespace, api)
        assert f"{words} " in Page(site / f"en/api/{api}.html").text
    assert "data-label" not in row(site, "torch", "torch.vmap")


def test_a_page_opens_with_the_calls_the_verdict_and_the_pitfalls(site):
    page = Page(site / "en/api/torch.Tensor.view.html")
    order = ["x.view()", "same name in Paddle", "Watch out", "Other values, no error"]
    order += ["It copies a. b.", "On this page"]
    assert sorted(order, key=page.text.index) == order
    assert "Assign it" not in page.text[: page.text.index("On this page")]
    assert "#caveat-1" in page.links
    assert "no error" not in Page(site / "en/api/torch.Tensor.t.html").text
    text = Page(site / "en/api/torch.cpu.amp.autocast.html").text
    assert "paddle.amp.auto_cast(dtype='bfloat16')" in text
    assert "No conversion Paddle has nothing for cache_enabled." in text


def test_english_pages_link_to_paddles_english_manual(site):
    for folder, ending in (
        ("", "/zh/develop/api/paddle/mod_cn"),
        ("en", "/en/develop/api/paddle/mod_en"),
    ):
        links = Page(site / folder / "api/torch.fmod.html").links
        (link,) = (url for url in links if "paddlepaddle.org.cn" in url)
        assert link.endswith(f"{ending}.html#paddle.mod")


def test_an_api_that_nobody_looked_into_is_not_called_missing(site):
    coverage = Page(site / "browse/coverage.html")
    assert "torch.cumsum" in coverage.ids
    assert not {"torch.vmap", "torch.fmod"} & set(coverage.ids)
    missing = Page(site / "category/missing.html")
    assert [name for name in missing.ids if name.startswith("torch")] == ["torch.vmap"]


def test_aliases_and_missing_apis_have_an_anchor_and_a_short_page(site):
    assert "../api/torch.nn.Linear.html" in row(site, "torch.nn.modules", "torch.nn.modules.Linear")
    assert "功能缺失" in row(site, "torch", "torch.vmap")
    assert "没有对应功能" in Page(site / "api/torch.vmap.html").text
    links = Page(site / "api/torch.nn.Linear.html").links
    assert "../api/torch.nn.modules.Linear.html" in links
    assert "../api/torch.nn.functional.linear.html" in links


def test_the_reverse_index_lists_every_way_to_a_paddle_api(site):
    rows = Page(site / "browse/paddle.html").html.split("<tr data-item>")
    (relu,) = (row for row in rows if ">paddle.nn.functional.relu</th>" in row)
    assert re.findall(r">(torch\.[\w.]+)</a>", relu) == ["torch.nn.functional.relu", "torch.relu"]


def test_the_source_link_leads_to_a_copy_of_the_record(site):
    (link,) = (url for url in Page(site / "api/torch.fmod.html").links if "_sources" in url)
    assert (site / "api" / link).read_text("utf-8-sig").startswith("api: torch.fmod\n")


def test_other_sphinx_sites_can_link_to_every_api(site):
    inventory = InventoryFile.loads((site / "objects.inv").read_bytes(), uri="").data
    assert inventory["py:class"]["torch.nn.Linear"].uri == "api/torch.nn.Linear.html"
    assert inventory["py:attribute"]["torch.Tensor.T"].uri == "api/torch.Tensor.T__upper.html"
    assert inventory["py:function"]["torch.vmap"].uri == "api/torch.vmap.html"


def test_the_downloads_hold_every_api_and_no_formula(site):
    with (site / "data/mappings.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = {row["api"]: row for row in csv.DictReader(stream)}
    assert rows["torch.vmap"]["note"].startswith("'=HYPERLINK")
    assert rows["torch.cpu.amp.autocast"]["unsupported"] == "cache_enabled"
    data = {
        one["api"]: one
        for one in json.loads((site / "data/mappings.json").read_bytes())["mappings"]
    }
    assert data.keys() == rows.keys() and len(data) == 14
    assert (data["torch.fmod"]["paddle"], data["torch.fmod"]["status"]) == ("paddle.mod", "differs")


def test_show_prints_the_downloads_objects(site, filled):
    download = json.loads((site / "en/data/mappings.json").read_bytes())["mappings"]
    apis = [one["api"] for one in download]
    assert json.loads(filled.mapdoc("show", *apis, "--format=json", "--lang=en").stdout) == download
