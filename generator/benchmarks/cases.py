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
from keystrokes import slowest_keystroke
from measure import SCRIPTS, Cost, Delay, Patience, run_once
from results import KEYSTROKE, PACONVERT, SCAN_COPIES, SERVED, STOCK
from scenes import API, LARGE, MAPDOC, PACKAGE, PROGRAM, REPOSITORY, UPSTREAM, Scene
from serving import edit_until_served
from tracing import trace

from mapdoc.core.files import CACHE_FOLDER
from mapdoc.core.interpreter import find_interpreter
from mapdoc.records.naming import record_path
from mapdoc.records.project import GLOSSARY, MAPPINGS

Cases = Iterator[tuple[str, Cost | Delay]]

LINT = SCRIPTS / "lint-mappings"
LINT_CACHE, SITE_CACHE = f"{CACHE_FOLDER}/lint", f"{CACHE_FOLDER}/site"
SITE = "out/site"
PADDLE_API = API.replace("torch", "paddle")
CALL = f"{API}(start, end, 0.25, out=y)"


def start(scene: Scene) -> Cases:
    """The commands that read no records."""
    if scene.size != LARGE:
        for arguments in (["--version"], ["rule"], ["schema"]):
            yield arguments[0], scene.time([MAPDOC, *arguments])
        empty = scene.root.with_name(f"empty-{scene.size}")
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
    if scene.size == UPSTREAM:
        yield "yamllint", scene.time([peers.YAMLLINT, *{file.parent for file in scene.records}])
        yield "yamllint, one file", scene.time([peers.YAMLLINT, scene.edited])


def show(scene: Scene) -> Cases:
    yield "show", scene.time([MAPDOC, "show", API], exit_codes=[0])
    yield "show, a whole call", scene.time([MAPDOC, "show", CALL], exit_codes=[0])
    yield "show, a misspelt name", scene.time([MAPDOC, "show", f"{API}p"], exit_codes=[2])
    yield "show, a name of Paddle's", scene.time([MAPDOC, "show", PADDLE_API], exit_codes=[0])


def scan(scene: Scene) -> Cases:
    """PaConvert is timed without its formatters, since `scan` has no such work."""
    if scene.size != PACKAGE:
        (scene.root / "one_call.py").write_text(f"import torch\n{CALL}\n", encoding="utf-8")
        yield "scan, one call", scene.time([MAPDOC, "scan", "one_call.py"])
        return
    yield "scan", scene.time([MAPDOC, "scan", "copies/0"])
    yield SCAN_COPIES, scene.time([MAPDOC, "scan", "copies"])
    converter = Path(find_interpreter(REPOSITORY)).with_name("paconvert")
    convert = [converter, "--in_dir", "copies/0", "--out_dir", "out", "--no_format"]
    yield PACONVERT, scene.time(convert, lambda: scene.remove("out"), exit_codes=[0])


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
    else:
        yield KEYSTROKE, slowest_keystroke(scene.root / SITE)


def serve(scene: Scene) -> Cases:
    with _editing(scene.edited, "number: {}") as edit:
        yield SERVED, edit_until_served(scene.root, f"api/{API}.html", edit)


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
    thrice = scene._replace(patience=Patience(3, 20))
    command = [MAPDOC, "verify", "--python", find_interpreter(REPOSITORY), "--force", API]
    # The first run in a project reads torch's sample inputs into the cache.
    yield "verify, one record, cold", run_once(command, scene.root, [0])
    yield "verify, one record", thrice.time(command, exit_codes=[0])


def verify_all(scene: Scene) -> Cases:
    command = [MAPDOC, "verify", "--python", find_interpreter(REPOSITORY)]
    # The frameworks have none of the generated APIs, so there is nothing to run at that size.
    if scene.size != LARGE:
        yield "verify --check", scene.time([*command, "--check"])
    yield "verify, nothing changed", scene.time(command)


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
    cases.__name__.rstrip("_").replace("_", "-"): cases
    for cases in (
        *(start, lint, show, scan, new, html, serve, render, import_, paconvert, sync),
        *(trace, verify, verify_all),
        review,  # Last, because it leaves its edits in place.
    )
}
USUAL = [name for name in COMMANDS if name != "verify-all"]
"""Those that run when none is named. Verifying everything takes as long as all the rest."""


def possible_at(size: str) -> list[str]:
    only = {UPSTREAM: ["lint", "html", "import"], PACKAGE: ["scan"], PROGRAM: ["trace"]}
    return only.get(size, [name for name in COMMANDS if name != "trace"])


@contextmanager
def _editing(file: Path, last_line: str) -> Iterator[Callable[[], str]]:
    """A function that ends the record with a line that has a new number, which it returns."""
    original = file.read_text(encoding="utf-8")
    kept, numbers = re.sub(r"(?m)^number:.*\n", "", original), count(900_000)

    def edit() -> str:
        number = str(next(numbers))
        file.write_text(f"{kept}{last_line.format(number)}\n", encoding="utf-8")
        return number

    try:
        yield edit
    finally:
        file.write_text(original, encoding="utf-8")


def _reword(file: Path) -> None:
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace("。", "等。", 1), encoding="utf-8")
