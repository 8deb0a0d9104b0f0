"""Time `mapdoc html` on a copy of a project: `python building.py PROJECT [PAGES]`.

PAGES is a folder of the same mappings as Markdown, which stock Sphinx and MyST then build too.
"""

import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import SCRIPTS, Cost, measure

from mapdoc.catalogue.load import load_catalogue
from mapdoc.catalogue.project import MAPPINGS, Project
from mapdoc.files import CACHE_FOLDER

BUILD = [SCRIPTS / "mapdoc", "html", "--lang", "zh", "--out", "out"]
STOCK_SETTINGS = 'extensions = ["myst_parser"]\nhtml_theme = "alabaster"\nlanguage = "zh_CN"\n'
QUERIES = ("torch.nn.Linear", "F.relu", "x.view(", "torch.nn.functional.interpolaet", "混合精度")

# From the keystroke's event until the hits are laid out.
KEYSTROKE = """(text) => {
  const input = document.querySelector("input[type=search]");
  const started = performance.now();
  input.value = text;
  input.dispatchEvent(new Event("input"));
  document.querySelector("[role=listbox]").getBoundingClientRect();
  return performance.now() - started;
}"""


def costs(project: Path, runs: int = 3) -> Iterator[tuple[str, Cost]]:
    with tempfile.TemporaryDirectory() as scratch:
        yield from _costs(_copied(project, Path(scratch)), runs)


def stock_cost(pages: Path) -> Cost:
    """Alabaster and `zh_CN`, with each folder's pages in a toctree."""
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "source")
        shutil.copytree(pages, source)
        (source / "conf.py").write_text(STOCK_SETTINGS)
        for folder in (source, *filter(Path.is_dir, source.rglob("*"))):
            children = [page.stem for page in folder.glob("*.md") if page.stem != "index"]
            children += [f"{child.name}/index" for child in folder.iterdir() if child.is_dir()]
            toctree = "\n".join(["```{toctree}", ":maxdepth: 1", "", *sorted(children), "```"])
            (folder / "index.md").write_text(f"# {folder.name}\n\n{toctree}\n")
        command = [SCRIPTS / "sphinx-build", "-q", "-b", "html", "source", "out"]
        return measure(command, Path(scratch), exit_codes=(0,))


def keystroke_milliseconds(site: Path) -> list[float]:
    """The time that search takes for each keystroke of `QUERIES`, in Chromium."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((site / "index.html").as_uri())
        page.fill("input[type=search]", "torch")
        page.wait_for_selector("[role=option]")
        typed = [query[:end] for query in QUERIES for end in range(1, len(query) + 1)]
        return [page.evaluate(KEYSTROKE, text) for text in typed]


def _copied(project: Path, root: Path) -> Path:
    shutil.copytree(project / MAPPINGS, root / MAPPINGS)
    return root


def _costs(root: Path, runs: int) -> Iterator[tuple[str, Cost]]:
    mappings = load_catalogue(Project(root)).mappings.values()
    edited = root / next(mapping.path for mapping in mappings if mapping.has_page)
    original = edited.read_bytes()

    def forget() -> None:
        for name in (CACHE_FOLDER, "out"):
            shutil.rmtree(root / name, ignore_errors=True)

    # A new number shows on the page and in its indexes, so this is the dearer kind of edit.
    numbers = iter(range(900_000, 999_999))
    lines = [line for line in original.splitlines() if not line.startswith(b"number:")]

    def edit() -> None:
        edited.write_bytes(b"\n".join([*lines, b"number: %d\n" % next(numbers)]))

    yield "html, cold", measure(BUILD, root, runs=runs, prepare=forget)
    yield "html, nothing changed", measure(BUILD, root, runs=runs)
    yield "html, one edit", measure(BUILD, root, runs=runs, prepare=edit)


def main(project: str, pages: str | None = None) -> None:
    stock = stock_cost(Path(pages)) if pages else None
    if stock:
        print(f"{'stock Sphinx and MyST':<24}{stock}", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        root = _copied(Path(project), Path(scratch))
        for name, cost in _costs(root, runs=3):
            ratio = f"  {stock.cpu / cost.cpu:.1f} times as fast" if stock else ""
            print(f"{name:<24}{cost}{ratio}", flush=True)
        times = keystroke_milliseconds(root / "out")
    print(
        f"{'search, a keystroke':<24}{statistics.median(times):7.1f} ms, {max(times):.1f} at most"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
