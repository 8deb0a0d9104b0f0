"""mapdoc as others get it: from a wheel or a git URL, in a new environment and an empty folder."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from support import REPOSITORY, Workspace

RECORD = """\
api: torch.numel
signature: (input)
paddle: {api: paddle.numel, signature: '(x, name=None)'}
params:
  - {torch: input, paddle: x, note: 要统计元素个数的对象。}
"""
SHIPPED = ["generator/mapdoc", "templates", "site", "mappings/_observed/_signatures"]
FILES = ["pyproject.toml", "README.md", ".gitignore", "mappings/_glossary.yaml"]


def run(*command):
    subprocess.run(command, check=True, capture_output=True)


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "mapdoc"
    for name in SHIPPED:
        shutil.copytree(REPOSITORY / name, folder / name, ignore=shutil.ignore_patterns("_build"))
    for name in FILES:
        shutil.copy(REPOSITORY / name, folder / name)
    return Workspace(folder)


def installed(tmp_path, requirement):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    run(tmp_path / "env/bin/pip", "install", "--no-compile", requirement)
    (tmp_path / "empty").mkdir()
    user = Workspace(tmp_path / "empty")
    return user, lambda *words, **options: user.run(tmp_path / "env/bin/mapdoc", *words, **options)


def test_the_wheel_does_the_whole_job(source, tmp_path):
    source.write("site/_build/html/index.html", "built")
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", source.root)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert [name for name in names if "/_build/" in name or not name.startswith("mapdoc")] == []

    user, mapdoc = installed(tmp_path, f"{wheel}[site]")
    mapdoc("init")
    user.git("init")
    user.git("add", ".")
    user.git("commit", "-m", "Start")
    mapdoc("new", "torch.numel")
    assert "TODO" in mapdoc("lint", expect=1).stdout
    user.record(RECORD)
    page = tmp_path / "pages/api_difference/others/torch.old.md"
    Workspace(page.parent).write(
        page.name,
        """\
        ## [ 组合替代实现 ]torch.old
        ### [torch.old](https://pytorch.org/docs/stable/generated/torch.old.html)
        ```python
        torch.old()
        ```
        """,
    )
    mapdoc("import", tmp_path / "pages")
    assert {
        found["api"] for found in json.loads(mapdoc("lint", "--format=json", expect=1).stdout)
    } == {"torch.old"}
    review = json.loads(mapdoc("review", "HEAD", "--format=json", expect=1).stdout)
    assert {change["api"] for change in review["changes"]} >= {"torch.numel", "torch.old"}
    mapdoc("render", "--out", "pages")
    mapdoc("html", "--out", "public")
    assert "要统计元素个数的对象" in next(user.root.glob("public/**/torch.numel.html")).read_text()


def test_a_git_url_without_the_extra_says_how_to_get_it(source, tmp_path):
    source.git("init")
    source.git("add", ".")
    source.git("commit", "-m", "Publish")
    user, mapdoc = installed(tmp_path, f"git+{source.root.as_uri()}")
    mapdoc("init")
    user.record(RECORD)
    mapdoc("lint")
    assert "pip install" in mapdoc("html", expect=2).stderr
