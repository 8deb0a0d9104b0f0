"""`mapdoc html` as a command."""

import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from mapdoc.records.project import Project
from mapdoc.website.inputs import Inputs
from support import REPOSITORY, SCRIPTS, Workspace

RECORD = "api: torch.abs\nsignature: ()\npaddle: {api: paddle.abs, signature: ()}\n"


def contents(folder):
    files = filter(os.path.isfile, folder.rglob("*"))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_a_rebuild_after_edits_equals_a_cold_build(filled):
    build = ("html", "--lang", "en", "--out")
    filled.mapdoc(*build, "warm")
    untouched = filled.root / ".mapdoc-cache/site/en/en/html/api/torch.Tensor.view.html"
    built_at = untouched.stat().st_mtime_ns
    # A pairing changes, and an alias and its evidence depend on it; one API comes, and two go.
    linear = "mappings/torch/torch.nn.Linear.yaml"
    filled.write(linear, filled.read(linear).replace("paddle.nn.Linear", "paddle.compat.Linear"))
    filled.record("api: torch.Tensor.relu\nexamples: [{torch: a, paddle: a}]")
    filled.record("api: torch.sqrt\nstate: removable\nreason: 不需要。")
    (filled.root / "mappings/torch/torch.cpu.amp.autocast.yaml").unlink()
    (filled.root / "mappings/_observed/torch/torch.fmod.json").unlink()
    filled.mapdoc(*build, "warm")
    assert untouched.stat().st_mtime_ns == built_at
    assert "its results no longer count" in filled.read("warm/api/torch.nn.Linear.html")

    # A cache that anything has touched is thrown away, which makes this build cold.
    untouched.write_text("damaged")
    filled.mapdoc(*build, "cold")
    assert contents(filled.root / "warm") == contents(filled.root / "cold")


@pytest.mark.parametrize("templates", ["", "templates: own\n"], ids=["packaged", "own"])
def test_a_rebuild_follows_each_kind_of_input(filled, templates):
    def replace(path, old, new):
        assert old in filled.read(path)
        filled.write(path, filled.read(path).replace(old, new))

    def rebuilt():
        filled.mapdoc("html", "--lang", "en", "--out", "warm")
        return contents(filled.root / "warm")

    settings, row = "mappings/_config.yaml", "own/site/index.html.j2"
    filled.write(settings, f"{filled.read(settings)}\n{templates}")
    # This row depends on its place in each list, and so must not be cached.
    numbered = "{% block row %}<tr><td>{{ rows.index(row) }} {{ row.api }}{% endblock %}"
    filled.write(row, '{% extends "!site/index.html.j2" %}' + numbered)
    edits = [
        lambda: replace(settings, "frameworks:", "title: Other\nframeworks:"),
        *([lambda: replace(row, "<td>", "<th>")] if templates else []),
        lambda: replace("mappings/torch/torch.nn.Linear.yaml", "paddle.nn.L", "paddle.compat.L"),
        (filled.root / "mappings/_observed/torch/torch.fmod.json").unlink,
        lambda: filled.write("mappings/torch/torch.AAA__upper.yaml", RECORD.replace("abs", "AAA")),
        # This page takes the address of the last, whose row changes though its record does not.
        lambda: filled.record(RECORD.replace("abs", "aaa")),
    ]
    site = rebuilt()
    for edit in edits:
        edit()
        before, site = site, rebuilt()
        assert site != before
    assert rebuilt() == site
    shutil.rmtree(filled.root / ".mapdoc-cache")
    filled.mapdoc("html", "--lang", "en", "--out", "cold")
    assert site == contents(filled.root / "cold")


def test_a_rebuild_follows_the_packaged_records(project, tmp_path_factory):
    clone = Workspace(tmp_path_factory.mktemp("clone"))
    (clone.root / "mappings").mkdir()
    data = (f"mappings/{path.name}" for path in REPOSITORY.glob("mappings/_*"))
    for path in ("generator", "site", "templates", *data):
        copy = shutil.copy if (REPOSITORY / path).is_file() else os.symlink
        copy(REPOSITORY / path, clone.root / path)
    example = "{setup: x = torch.rand(), torch: x.abs(), paddle: x.abs()}"
    project.record(f"api: torch.abs\nsignature: ()\nexamples: [{example}]")
    for target in ("paddle.rand", "paddle.uniform"):
        clone.record(RECORD.replace("paddle.abs", target).replace("abs", "rand"))
        project.mapdoc("html", "--out", "out", env={"PYTHONPATH": str(clone.root / "generator")})
        assert f"x = {target}()" in re.sub("<.*?>", "", project.read("out/api/torch.abs.html"))


@pytest.mark.parametrize("folder", ["mappings/_observed", "mappings/_observed/torch"])
def test_a_rebuild_follows_evidence_behind_a_link(filled, folder):
    moved = (filled.root / folder).rename(filled.root / "evidence")
    (filled.root / folder).symlink_to(moved)
    filled.mapdoc("html", "--lang", "en", "--out", "out")
    before = filled.read("out/api/torch.fmod.html")
    (filled.root / "mappings/_observed/torch/torch.fmod.json").unlink()
    filled.mapdoc("html", "--lang", "en", "--out", "out")
    assert filled.read("out/api/torch.fmod.html") != before


@pytest.mark.parametrize(
    ("written", "now", "is_trusted"), [(100, 100.5, False), (100, 103, True), (100.25, 100.5, True)]
)
def test_a_time_in_whole_seconds_may_hide_a_second_edit(
    project, monkeypatch, written, now, is_trusted
):
    project.record(RECORD)
    nanoseconds = int(written * 1e9)
    status = SimpleNamespace(st_size=1, st_ino=1, st_mtime_ns=nanoseconds, st_ctime_ns=nanoseconds)
    system = SimpleNamespace(**vars(os) | {"stat": lambda _: status})
    monkeypatch.setattr("mapdoc.core.stamps.os", system)
    monkeypatch.setattr("mapdoc.core.stamps.time", SimpleNamespace(time_ns=lambda: now * 1e9))
    first, second = (Inputs(Project(project.root)).records for _ in range(2))
    assert (first == second) is is_trusted


def test_a_warning_lasts_only_as_long_as_its_cause(project):
    def warnings():
        return project.mapdoc("html", expect=1).stderr

    project.write("mappings/_config.yaml", "manual: guide\n")
    project.write("guide/index.md", "# Guide\n\n{any}`torch.sin` {unheard}`of`\n")
    project.record(RECORD)
    assert "torch.sin" in warnings()
    project.record(RECORD + "number: 1\n")
    assert "torch.sin" in warnings()
    project.record(RECORD.replace("abs", "sin"))
    left = warnings()
    assert "torch.sin" not in left and "unheard" in left


def test_a_rebuild_with_no_edit_only_checks_the_files(project):
    project.record(RECORD)
    project.mapdoc("html", "--out", "out")
    whole, memory = contents(project.root / "out"), project.root / ".mapdoc-cache/site/zh"
    stored_at = (memory / "memory.pickle").stat().st_mtime_ns
    said = project.mapdoc("html", "--out", "out").stdout
    assert f"(0 written, {len(whole) - 1} unchanged)" in said
    assert (memory / "memory.pickle").stat().st_mtime_ns == stored_at
    for path in ("api/torch.abs.html", "data/mappings.json", "_static/site.css"):
        (project.root / "out" / path).unlink()
        assert "(1 written" in project.mapdoc("html", "--out", "out").stdout
    assert contents(project.root / "out") == whole
    project.write("out/.mapdoc-html.json", "{")
    assert "is damaged" in project.mapdoc("html", "--out", "out", expect=2).stderr


def test_a_rebuild_notices_what_happened_to_the_output_and_to_another_one(project):
    project.record(RECORD)
    project.record(RECORD.replace("abs", "sin"))
    project.mapdoc("html", "--out", "out")
    project.record(f"{RECORD}number: 4321\n")
    project.mapdoc("html", "--out", "other")
    (project.root / "out/api/torch.sin.html").unlink()
    project.mapdoc("html", "--out", "out")
    assert "No.4321" in project.read("out/api/torch.abs.html")
    assert contents(project.root / "out") == contents(project.root / "other")
    project.write("out/api/torch.sin.html", "mine")
    assert "did not write this" in project.mapdoc("html", "--out", "out", expect=1).stderr


def test_what_loads_is_built_and_the_users_files_are_kept(project):
    project.record(RECORD)
    project.write("mappings/torch/torch.bad.yaml", "api: torch.bad\n\tnote: x\n")
    project.write("mappings/_observed/torch/torch.abs.json", "{")
    project.write("mine/notes.txt", "mine")
    project.write("mine/index.html", "mine")
    for _ in ("cold", "warm"):
        complaints = project.mapdoc("html", "--out", "mine", expect=1).stderr
        assert "mappings/torch/torch.bad.yaml:2:" in complaints
        assert "torch.abs.json:1:2: format/evidence" in complaints
        assert "index.html: mapdoc did not write this" in complaints
    assert project.read("mine/notes.txt") == project.read("mine/index.html") == "mine"
    assert "<h1>torch.abs</h1>" in project.read("mine/api/torch.abs.html")


def test_a_kill_a_full_disk_and_two_builds_at_once_lose_nothing(filled, site):
    command = [SCRIPTS / "mapdoc", "html"]
    quiet = {"cwd": filled.root, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, **quiet) as killed:
        while killed.poll() is None and not any(filled.root.glob(".mapdoc-cache/**/*.doctree")):
            time.sleep(0.05)
        os.killpg(killed.pid, signal.SIGKILL)

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    full = subprocess.run(command, preexec_fn=little_room, **quiet)
    assert full.returncode == 2
    assert b"File too large" in full.stderr and b"Traceback" not in full.stderr
    assert not (filled.root / "site").exists()
    with subprocess.Popen(command, **quiet) as one, subprocess.Popen(command, **quiet) as other:
        assert (one.wait(), other.wait()) == (0, 0)
    assert contents(filled.root / "site/_build/html") == contents(site)


def test_an_address_outlives_a_typo_and_a_change_of_category(project, browser):
    project.record(RECORD)
    project.record(RECORD.replace("torch.abs", "torch.absolute"))
    project.mapdoc("html", "--out", "out")
    page, address = project.read("out/api/torch.absolute.html"), "out/api/torch.absolute.html"
    project.record("api: torch.absolute\n\tnote: x\n")
    project.mapdoc("html", "--out", "out", expect=1)
    assert project.read(address) == page

    tab = browser.new_page(java_script_enabled=False)
    project.record("api: torch.absolute\nalias_of: torch.abs\n")
    project.mapdoc("html", "--out", "out")
    tab.goto((project.root / address).as_uri())
    tab.click(".summary a")
    tab.wait_for_url("**/api/torch.abs.html")
    project.record("api: torch.absolute\nstate: missing\nreason: 还没有 <b>。\n")
    project.mapdoc("html", "--out", "out")
    tab.goto((project.root / address).as_uri())
    assert "还没有 <b>。" in tab.inner_text("main")
    tab.close()


def test_an_empty_catalogue_fails_the_build(project):
    assert "no usable record" in project.mapdoc("html", expect=2).stderr
    assert not (project.root / "site").exists()


def test_a_missing_extra_gets_the_command_that_installs_it(project):
    project.record(RECORD)
    without_sphinx = "import sys; sys.modules['sphinx'] = None; import mapdoc.__main__"
    result = project.run(sys.executable, "-c", without_sphinx, "html", expect=2)
    assert "-m pip install '.[site]'" in result.stderr


def test_a_project_overrides_templates_phrases_and_theme(project):
    project.record(RECORD)
    settings = (
        "title: 我的 *映射*\ntemplates: own\ntheme: look\nsource_url: https://example.org/r/\n"
    )
    project.write("mappings/_config.yaml", settings)
    project.write("own/phrases/zh.yaml", "label: {unverified: 待测}")
    project.write("own/site/footer.html.j2", "<footer>{{ broken </footer>")
    project.write("look/static/custom.css", "/* own */")
    assert "footer.html.j2:1: " in project.mapdoc("html", expect=2).stderr
    project.write("own/site/footer.html.j2", "<footer>own footer</footer>")
    project.mapdoc("html")
    page = project.read("site/_build/html/api/torch.abs.html")
    for words in ("own footer", "待测", '"https://example.org/r/mappings/torch/torch.abs.yaml"'):
        assert words in page
    assert "<h1>我的 *映射*</h1>" in project.read("site/_build/html/index.html")
    assert project.read("site/_build/html/_static/custom.css") == "/* own */"


def test_a_link_in_a_theme_cannot_publish_a_file_from_outside(project):
    project.record(RECORD)
    project.write("mappings/_config.yaml", "theme: look\n")
    static = project.write("look/static/custom.css", "").parent
    (static / "outside.txt").symlink_to(project.write("../outside.txt", "private"))
    assert "outside the project" in project.mapdoc("html", expect=2).stderr


@pytest.mark.parametrize(
    ("command", "name"), [("html", "site/home.html.j2"), ("render", "upstream/page.md.j2")]
)
def test_a_template_that_raises_is_named_with_its_line(filled, command, name):
    filled.write("mappings/_config.yaml", "templates: mine\n")
    filled.write(f"mine/{name}", b"text\n{{ 1 / 0 }}\n")
    said = filled.mapdoc(command, "--out", "out", expect=2).stderr
    assert f"{name}:2: the template failed" in said
    assert "Traceback" not in said


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("listing.html.j2", "{% macro renamed_since() %}{% endmacro %}"),
        ("parts.html.j2", "{% macro renamed_since() %}{% endmacro %}"),
        ("home.html.j2", '{% set t = none %}{% include "!site/home.html.j2" %}'),
    ],
)
def test_an_outdated_override_is_named_before_the_packaged_template(filled, name, text):
    filled.write("mappings/_config.yaml", "templates: mine\n")
    filled.write("mine/site/footer.html.j2", "<footer></footer>")
    filled.write(f"mine/site/{name}", text)
    said = filled.mapdoc("html", "--out", "out", expect=2).stderr
    blamed, _, failure = said.partition("may be outdated")
    assert f"mine/site/{name}" in blamed and "the template failed" in failure
    assert "footer" not in said


def test_the_site_is_built_where_no_cache_can_be_kept(filled):
    filled.write(".mapdoc-cache", b"mine")
    filled.mapdoc("html", "--lang", "en", "--out", "out")
    assert (filled.root / "out/api/torch.fmod.html").is_file()
    assert (filled.root / ".mapdoc-cache").read_bytes() == b"mine"
