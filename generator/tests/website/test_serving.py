"""`mapdoc serve`, with a page open in a browser while its files are edited."""

import json
import shutil
import signal
import subprocess
import zlib
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect

from mapdoc.records.project import Project
from mapdoc.website.preview.watching import follow_edits
from support import SCRIPTS, obey_ctrl_c

RECORD = """\
api: torch.abs
signature: (input)
paddle: {api: paddle.abs, signature: (x)}
params:
  - {torch: input, paddle: x, note: 输入的数据。}
"""
SETTINGS = "languages: [zh, en]\nmanual: docs\ntemplates: own\ntheme: look\n"


@pytest.fixture
def serve():
    servers = []

    def start(project):
        command = [SCRIPTS / "mapdoc", "serve", "--port", "0"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        servers.append(subprocess.Popen(command, cwd=project.root, preexec_fn=obey_ctrl_c, **pipes))
        return servers[-1].stdout.readline().split()[1]

    expect.set_options(timeout=60_000)
    yield start
    expect.set_options(timeout=None)
    for server in servers:
        server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.communicate(timeout=120)[1]
        assert server.returncode == 130


@pytest.fixture
def small(project):
    project.record(RECORD)
    project.write("mappings/_config.yaml", SETTINGS)
    project.write("docs/index.md", "# 指南\n\n见 {py:obj}`torch.later`。\n")
    project.write("own/phrases/zh.yaml", "label: {unverified: 待测}")
    project.write("look/static/custom.css", "")
    return project


def fetch(address, **headers):
    return build_opener(ProxyHandler({})).open(Request(address, headers=headers)).read()


def test_a_page_stays_through_a_typo_shows_findings_and_recovers(small, serve, tab):
    address = serve(small)
    tab.goto(f"{address}api/torch.abs.html")
    page, problems = tab.locator("main"), tab.locator("pre[role=alert]")
    small.record(RECORD + "description: 新写的说明。\n")
    expect(page).to_contain_text("新写的说明。")

    small.record(RECORD + "\t<b>typo")
    expect(problems).to_contain_text("mappings/torch/torch.abs.yaml:6:1: format/")
    assert tab.reload().ok
    expect(page).to_contain_text("新写的说明。")

    small.record(RECORD + "description: 说明,半角。\n")
    expect(page).to_contain_text("半角")
    expect(problems).to_contain_text("torch.abs.yaml:6:16: punctuation/ascii")

    small.record(RECORD + "description: 改好了。\n")
    expect(page).to_contain_text("改好了。")
    expect(problems).to_have_count(0)

    # Only the rules that span files can see this.
    small.record("api: torch.other\nalias_of: torch.nowhere\n")
    expect(problems).to_contain_text("torch.other.yaml:2:")
    (small.root / "mappings/torch/torch.abs.yaml").unlink()
    expect(page).to_contain_text("No such page")
    small.record(RECORD)
    expect(page).to_contain_text("paddle.abs")


def test_a_page_follows_the_files_that_all_pages_share(small, serve, tab):
    address = serve(small)
    tab.goto(f"{address}api/torch.abs.html")
    page, problems = tab.locator("body"), tab.locator("pre[role=alert]")
    small.record(RECORD.replace(", note: 输入的数据。", ""))
    small.write("mappings/_glossary.yaml", "terms:\n  - {torch: input, note: 术语表的说法。}\n")
    expect(page).to_contain_text("术语表的说法。")
    small.write("mappings/_shims.py", "def same(x):\n    return x\n")
    small.record(RECORD.replace(", note: 输入的数据。", "") + "recipe: same(input)\n")
    expect(page).to_contain_text("return x")
    small.write("mappings/_shims.py", "def same(x):\n    return +x\n")
    expect(page).to_contain_text("return +x")
    for path, broken, line in [
        ("mappings/_shims.py", "\ndef same(", 2),
        ("mappings/_glossary.yaml", "terms:\n\tx", 2),
        ("mappings/_config.yaml", f"{SETTINGS}tilte: x\n", 5),
        ("mappings/_observed/torch/torch.abs.json", "{", 1),
        ("own/site/footer.html.j2", "<footer>\n{{ 1 / 0 }}", 2),
    ]:
        file = small.root / path
        before = file.read_bytes() if file.exists() else None
        small.write(path, broken)
        expect(problems).to_contain_text(f"{path}:{line}:")
        expect(page).to_contain_text("术语表的说法。")
        small.write(path, before) if before else file.unlink()
        expect(problems).to_have_count(0)

    small.write("own/site/footer.html.j2", "<footer>自己的页脚</footer>")
    expect(page).to_contain_text("自己的页脚")
    small.write("look/static/custom.css", "h1 { color: rgb(1, 2, 3); }")
    expect(tab.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")

    tab.goto(f"{address}manual/")
    small.record("api: torch.later\nalias_of: torch.abs\n")
    expect(tab.locator("main a[href*='torch.later']")).to_have_count(1)
    small.write("docs/index.md", "# 指南\n\n{nonsense}`x` 新的一段。\n")
    expect(page).to_contain_text("新的一段。")
    expect(problems).to_contain_text("docs/index.md:3:")


def test_it_serves_what_a_build_writes_to_this_machine_alone(filled, site, serve):
    address = serve(filled)
    assert address.startswith("http://127.0.0.1:")
    for file in filter(lambda file: file.is_file() and file.name[0] != ".", site.rglob("*")):
        path = file.relative_to(site).as_posix()
        if "manual/" not in path or path == "manual/porting.html":
            served = fetch(address + path).partition(b"<script data-version")[0]
            assert served == file.read_bytes(), path
    with pytest.raises(HTTPError, match="403"):
        fetch(address, Host="example.org")
    with pytest.raises(HTTPError, match="403"):
        fetch(f"{address}_static/%2e%2e/%2e%2e/source/manual/index.md")


def test_a_page_has_the_links_of_the_projects_inventory(project, serve):
    header = b"# Sphinx inventory version 2\n# Project: x\n# Version: 1\n# zlib\n"
    entry = b"torch.abs py:function 1 generated/torch.moved.html#$ -\n"
    project.write("objects.inv", header + zlib.compress(entry))
    project.write(
        "mappings/_config.yaml", "languages: [zh]\nmanual: docs\nlink_lists: [objects.inv]"
    )
    project.write("docs/index.md", "# 指南\n")
    project.record(RECORD)
    assert b"generated/torch.moved.html#torch.abs" in fetch(f"{serve(project)}api/torch.abs.html")


def wait_for_text(address, page, text):
    """Asks for changes as an open page does, until the page or its problems hold `text`."""
    state = ""
    while True:
        news = json.loads(fetch(f"{address}_mapdoc/changes?page=/{page}&state={state}"))
        with suppress(HTTPError):
            if text in str(news["problems"]) or text in fetch(address + page).decode():
                return
        assert news["state"] != state, f"{page} did not come to hold {text}"
        state = news["state"]


TEXTS = {
    "mappings/torch/torch.abs.yaml": f"{RECORD}description: WORD\n",
    "own/phrases/zh.yaml": "label: {unverified: WORD}",
    "look/static/custom.css": "/* WORD */",
    "docs/index.md": "# WORD\n",
}


@pytest.mark.parametrize(
    ("folder", "file", "page"),
    [
        ("mappings", "mappings/torch/torch.abs.yaml", "api/torch.abs.html"),
        ("mappings/torch", "mappings/torch/torch.abs.yaml", "api/torch.abs.html"),
        ("own", "own/phrases/zh.yaml", "api/torch.abs.html"),
        ("look", "look/static/custom.css", "_static/custom.css"),
        ("docs", "docs/index.md", "manual/index.html"),
    ],
)
def test_edits_are_followed_in_a_folder_that_was_replaced(small, serve, folder, file, page):
    small.start_history()
    address = serve(small)
    for number in range(3):
        shutil.rmtree(small.root / folder)
        small.git("checkout", "--", folder)
        # The first edit may be seen together with the checkout.
        for word in (f"first{number}", f"second{number}"):
            small.write(file, TEXTS[file].replace("WORD", word))
            wait_for_text(address, page, word)


def test_watching_outlives_a_folder_that_goes_while_it_is_searched(small, monkeypatch):
    """The real race is too rare to wait for."""

    def gone(folder, pattern):
        raise FileNotFoundError(folder)

    def edited(paths):
        raise KeyboardInterrupt

    site = SimpleNamespace(project=Project(small.root), edited=edited)
    monkeypatch.setattr(Path, "rglob", gone)
    with pytest.raises(KeyboardInterrupt):
        follow_edits(site, print)


def test_it_says_that_the_records_are_gone_and_recovers(small, serve):
    small.start_history()
    address = serve(small)
    shutil.rmtree(small.root / "mappings")
    wait_for_text(address, "index.html", "no usable record")
    small.git("checkout", "--", "mappings")
    wait_for_text(address, "api/torch.abs.html", "paddle.abs")


def test_a_translation_takes_nothing_but_its_file(small, serve, tab):
    small.write(
        "docs/index.md", "# Manual\n\n[Steps](guide.md#steps)\n\n```{toctree}\nguide\n```\n"
    )
    small.write("docs/guide.md", "---\napis: [torch.abs]\n---\n\n# A guide\n\n## Steps\n")
    address = serve(small)
    tab.goto(f"{address}manual/index.html")
    expect(tab.locator(".chapters a")).to_have_text(["Manual", "A guide"])

    translation = small.write("docs/guide-zh.md", "# 一篇指南\n\n## 步骤\n")
    expect(tab.locator(".chapters a")).to_have_text(["Manual", "一篇指南"])
    expect(tab.locator("pre[role=alert]")).to_have_count(0)
    small.mapdoc("html", "--out", "out")
    for page in ("manual/index", "manual/guide", "manual/guide-zh", "en/manual/guide"):
        served = fetch(f"{address}{page}.html").partition(b"<script data-version")[0]
        assert served.decode() == small.read(f"out/{page}.html"), page
    assert "../manual/guide-zh.html" in small.read("out/api/torch.abs.html")
    tab.get_by_role("link", name="Steps", exact=True).first.click()
    expect(tab.locator("section:target > h2")).to_have_text("步骤")

    tab.goto(f"{address}manual/index.html")
    translation.unlink()
    expect(tab.locator(".chapters a")).to_have_text(["Manual", "A guide"])
