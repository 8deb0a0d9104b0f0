"""A project's own pages in place of the manual, and the site's Markdown."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from support import REPOSITORY

GUIDE = """\
---
apis: ['torch.nn.*']
---

# 我们的 `torch.fmod` 指南

{py:obj}`torch.sqrt`, `F.relu`, `torch.later`, [`torch.relu`](https://example.org/).
"""


def test_own_pages_replace_the_manual_and_link_to_apis(filled):
    filled.write("mappings/_config.yaml", "manual: docs\n")
    guide = filled.write(
        "docs/team/guide.md", b"\xef\xbb\xbf" + GUIDE.encode().replace(b"\n", b"\r\n")
    )
    assert "has no `index.md`" in filled.mapdoc("html", expect=2).stderr
    filled.write("docs/index.md", "# 团队手册\n\n```{toctree}\nteam/guide\n```\n")
    filled.mapdoc("html", "--out", "out")
    assert filled.files("out/manual").keys() == {"index.html", "team/guide.html"}

    def linked():
        return re.findall(
            r'href="../../api/([\w.]+)\.html"', filled.read("out/manual/team/guide.html")
        )

    assert linked() == ["torch.sqrt", "torch.nn.functional.relu"]
    assert '"../manual/team/guide.html">我们的' in filled.read("out/api/torch.nn.Linear.html")
    assert "团队手册" in filled.read("out/_static/search-index.js")

    filled.record("api: torch.later\nalias_of: torch.sqrt\n")
    filled.mapdoc("html", "--out", "out")
    assert linked()[-1] == "torch.later"
    guide.write_text(GUIDE.replace("['torch.nn.*']", "torch.abs"), "utf-8")
    assert "guide.md:2:1: " in filled.mapdoc("html", expect=2).stderr


def test_each_markdown_page_is_published_linked_and_listed(filled, site):
    filled.mapdoc("render", "--out", "pages")
    rendered = {
        path.rpartition("/")[2]: text for path, text in filled.files("pages/api_difference").items()
    }
    for top in (site, site / "en"):
        assert {file.name for file in top.glob("api/*.md")} == rendered.keys()
    assert len(list(site.rglob("*.md"))) == 2 * len(rendered)
    site_link = re.compile(r"(?m)^.*\[完整页面\]\(\.\./api/.*\n\n?")
    for name, text in rendered.items():
        published = (site / "api" / name).read_text("utf-8-sig")
        assert site_link.subn("", published) == (text.decode(), 1)
    for top in (site, site / "en"):
        listed = re.findall(r"^- \[(.+?)\]\((.+?)\)", (top / "llms.txt").read_text("utf-8"), re.M)
        assert len(listed) == 1 + len(list(top.glob("api/*.html")))
        assert all((top / url).is_file() for _, url in listed)
        assert dict(listed)["torch.fmod"].endswith("api/torch.fmod.md")
        assert dict(listed)["torch.vmap"] == "api/torch.vmap.html"
        for name in rendered:
            html = (top / "api" / name).with_suffix(".html").read_text("utf-8")
            url = re.search(r'href="([^"]+\.md)"', html)[1]
            assert (top / "api" / url).resolve() == top / "api" / name


def test_the_english_site_has_english_markdown(site):
    page = (site / "en/api/torch.fmod.md").read_text("utf-8-sig")
    assert "\n### Parameters\n" in page or "\n### Examples\n" in page
    assert not re.search("写法|注意|参数", page)
    for path in ("en/llms.txt", "en/api/torch.fmod.html"):
        assert "in Chinese" not in (site / path).read_text("utf-8")


@pytest.mark.parametrize("path", ["api/torch.fmod.md", "llms.txt"])
def test_text_reads_rightly_from_a_server_that_sends_no_charset(site, tab, path):
    handler = partial(SimpleHTTPRequestHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        try:
            response = tab.goto(f"http://127.0.0.1:{server.server_port}/{path}")
        finally:
            server.shutdown()
    assert "charset" not in response.headers["content-type"]
    assert tab.inner_text("body").strip() == (site / path).read_text("utf-8-sig").strip()


def test_every_reference_in_the_manual_has_a_record():
    texts = (page.read_text("utf-8") for page in REPOSITORY.glob("site/docs/*.md"))
    apis = re.findall(r"\{py:obj\}`([\w.]+)`", "\n".join(texts))
    assert apis
    assert [api for api in apis if not any(REPOSITORY.glob(f"mappings/*/{api}.yaml"))] == []
