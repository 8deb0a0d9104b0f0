"""What is timed: for each command, a generator of its cases on one scene.

"Cold" is without mapdoc's cache and earlier output; the system's file cache is always warm.
"""

import re
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import peers
from measure import SCRIPTS, Cost, Patience, run_once
from results import STOCK, VERIFIED_SHARE, VERIFY_COLD
from scenes import API, CATALOGUE, LARGE, MAPDOC, ONE, REPOSITORY, REVIEWED, UPSTREAM, Scene

from mapdoc.core.files import CACHE_FOLDER
from mapdoc.core.interpreter import find_interpreter
from mapdoc.records.naming import record_path
from mapdoc.records.project import GLOSSARY, MAPPINGS, Project

Cases = Iterator[tuple[str, Cost]]

LINT = SCRIPTS / "lint-mappings"
LINT_CACHE, SITE_CACHE = f"{CACHE_FOLDER}/lint", f"{CACHE_FOLDER}/site"
SITE = "out/site"


def start(scene: Scene) -> Cases:
    """The commands that read no records."""
    if scene.size == ONE:
        for arguments in (["--version"], ["rule"], ["schema"]):
            yield arguments[0], scene.time([MAPDOC, *arguments])
        empty = scene.root.with_name("empty")
        empty.mkdir()
        yield (
            "init",
            scene.time([MAPDOC, "-C", empty, "init"], lambda: scene.remove(empty / MAPPINGS)),
        )


def lint(scene: Scene) -> Cases:
    if scene.size != LARGE:
        yield "lint --no-cache", scene.time([LINT, "--no-cache"])
    yield "lint, one file, cold", scene.time([LINT, scene.edited], lambda: scene.remove(LINT_CACHE))
    yield "lint, cold", scene.time([LINT], lambda: scene.remove(LINT_CACHE))
    yield "lint, warm", scene.time([LINT])
    with _editing(scene.edited, "# {}") as edit:
        yield "lint, one edited file", scene.time([LINT, scene.edited], edit)
    if scene.size in (CATALOGUE, UPSTREAM):
        yield "yamllint", scene.time([peers.YAMLLINT, *{file.parent for file in scene.records}])
        yield "yamllint, one file", scene.time([peers.YAMLLINT, scene.edited])


def show(scene: Scene) -> Cases:
    yield "show", scene.time([MAPDOC, "show", API], exit_codes=[0])
    yield "show, a misspelt name", scene.time([MAPDOC, "show", f"{API}p"], exit_codes=[2])


def new(scene: Scene) -> Cases:
    yield "new --print", scene.time([MAPDOC, "new", "torch.nn.L1Loss", "--print"], exit_codes=[0])


def html(scene: Scene) -> Cases:
    """In the project's languages: two for the catalogue, and one for upstream's pages."""
    build = [MAPDOC, "html", "--out", SITE]
    yield "html, cold", scene.time(build, lambda: scene.remove(SITE, SITE_CACHE))
    yield "html, warm", scene.time(build)
    # A new number shows on the page and in its indexes, so this is the dearer kind of edit.
    with _editing(scene.edited, "number: {}") as edit:
        yield "html, one edit", scene.time(build, edit)
    if scene.pages:
        yield STOCK, peers.stock_build(scene.pages, scene.root / "out/stock")


def render(scene: Scene) -> Cases:
    command = [MAPDOC, "render", "--out", "out/pages"]
    yield "render, cold", scene.time(command, lambda: scene.remove("out/pages"))
    yield "render, warm", scene.time(command)


def import_(scene: Scene) -> Cases:
    """Upstream's pages, or else the project's own as `render` writes them."""
    pages = scene.pages or scene.root / "out/pages"
    if not pages.exists():
        run_once([MAPDOC, "render", "--out", pages], scene.root)
    into = scene.root / "out/imported"
    (into / MAPPINGS).mkdir(parents=True)

    def empty() -> None:
        scene.remove(into)
        (into / MAPPINGS).mkdir(parents=True)

    yield "import, cold", scene.time([MAPDOC, "-C", into, "import", pages], empty)
    yield "import, warm", scene.time([MAPDOC, "-C", into, "import", pages])


def paconvert(scene: Scene) -> Cases:
    """The check is of the project's own export."""
    export = [MAPDOC, "paconvert", "export"]
    yield "paconvert export", scene.time(export)
    rules = scene.root / "out/rules"
    rules.mkdir(parents=True)
    exported = subprocess.run([*export, "--unsafe"], cwd=scene.root, capture_output=True)
    (rules / "api_mapping.json").write_bytes(exported.stdout)
    yield "paconvert check", scene.time([MAPDOC, "paconvert", "check", rules])


def sync(scene: Scene) -> Cases:
    python = find_interpreter(REPOSITORY)
    yield "sync --dry-run", scene.time([MAPDOC, "sync", "--dry-run", "--python", python])


def verify(scene: Scene) -> Cases:
    command = [MAPDOC, "verify", "--python", find_interpreter(REPOSITORY)]
    # The frameworks have none of the generated APIs, so there is nothing to run at that size.
    if scene.size != LARGE:
        sample = Project(scene.root).record_paths()[::VERIFIED_SHARE]
        yield VERIFY_COLD, scene.time([*command, "--force", *sample])
    yield "verify, warm", scene.time(command)
    thrice = scene._replace(patience=Patience(3, 20)) if scene.size == CATALOGUE else scene
    yield "verify, one record", thrice.time([*command, "--force", API], exit_codes=[0])


def review(scene: Scene) -> Cases:
    """It keeps no cache, so every run is cold."""

    def git(*arguments: str) -> None:
        settings = ("user.name=bench", "user.email=bench@example.invalid", "gc.auto=0")
        options = [word for setting in settings for word in ("-c", setting)]
        subprocess.run(
            ["git", *options, *arguments], cwd=scene.root, check=True, capture_output=True
        )

    def commit() -> None:
        git("add", "--all")
        git("commit", "--no-verify", "--no-gpg-sign", "--message=Change")

    last_commit = [MAPDOC, "review", "HEAD~", "HEAD"]
    git("init")
    (scene.root / ".gitignore").write_text("/out\n")
    commit()
    git("gc")
    worded = [file for file in scene.records if "。" in file.read_text(encoding="utf-8")]
    for file in worded[:: max(len(worded) // 10, 1)][:10]:
        _reword(file)
    yield "review, ten edits, work tree", scene.time([MAPDOC, "review", "HEAD"])
    commit()
    yield "review, ten edits", scene.time(last_commit)
    added = scene.edited.read_text(encoding="utf-8").replace(API, f"{API}2")
    (scene.root / record_path(f"{API}2")).write_text(added, encoding="utf-8")
    commit()
    yield "review, a new record", scene.time(last_commit)
    _reword(scene.root / GLOSSARY)
    commit()
    yield "review, a glossary edit", scene.time(last_commit)


COMMANDS: dict[str, Callable[[Scene], Cases]] = {
    cases.__name__.rstrip("_"): cases
    # `review` is last, because it leaves its edits in place.
    for cases in (start, lint, show, new, html, render, import_, paconvert, sync, verify, review)
}
ONLY = {REVIEWED: ("review",), UPSTREAM: ("lint", "html", "import")}
"""The sizes at which only some commands are timed."""


@contextmanager
def _editing(file: Path, last_line: str) -> Iterator[Callable[[], object]]:
    """A function that ends the record with a line that it never had before."""
    original = file.read_text(encoding="utf-8")
    kept, numbers = re.sub(r"(?m)^number:.*\n", "", original), count(900_000)
    yield lambda: file.write_text(f"{kept}{last_line.format(next(numbers))}\n", encoding="utf-8")
    file.write_text(original, encoding="utf-8")


def _reword(file: Path) -> None:
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace("。", "等。", 1), encoding="utf-8")
