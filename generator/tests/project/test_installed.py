"""mapdoc as others get it: from a wheel or a git URL, in a new environment and an empty folder."""

import json
import subprocess
import sys
import zipfile

from support import Workspace

RECORD = """\
api: torch.numel
signature: (input)
paddle: {api: paddle.numel, signature: '(x, name=None)'}
params:
  - {torch: input, paddle: x, note: 要统计元素个数的对象。}
"""


def run(*command):
    subprocess.run(command, check=True, capture_output=True)


def installed(tmp_path, requirement):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    run(tmp_path / "env/bin/pip", "install", "--no-compile", requirement)
    (tmp_path / "empty").mkdir()
    user = Workspace(tmp_path / "empty")
    return user, lambda *words, **options: user.run(tmp_path / "env/bin/mapdoc", *words, **options)


def test_the_wheel_does_the_whole_job(published, tmp_path):
    published.write("site/_build/html/index.html", "built")
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", published.root)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert [name for name in names if "/_build/" in name or not name.startswith("mapdoc")] == []

    user, mapdoc = installed(tmp_path, f"{wheel}[site]")
    shown = json.loads(mapdoc("show", "nn.Linear", "--format=json").stdout)
    assert shown["api"] == "torch.nn.Linear"
    assert shown["calls"] and shown["examples"]
    mapdoc("init")
    assert "torch.nn.Linear" in mapdoc("show", "nn.Linear").stdout
    user.start_history()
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


def test_a_git_url_without_the_extra_says_how_to_get_it(published, tmp_path):
    user, mapdoc = installed(tmp_path, f"git+{published.root.as_uri()}")
    mapdoc("init")
    user.record(RECORD)
    mapdoc("lint")
    assert "pip install" in mapdoc("html", expect=2).stderr
