"""The yardsticks, each with its default settings."""

import shutil
from pathlib import Path

from measure import SCRIPTS, Cost, run_once

YAMLLINT = SCRIPTS / "yamllint"

_STOCK_SETTINGS = 'extensions = ["myst_parser"]\nhtml_theme = "alabaster"\nlanguage = "zh_CN"\n'


def stock_build(pages: Path, folder: Path) -> Cost:
    """Sphinx and MyST with alabaster and `zh_CN`, and each folder's pages in a toctree."""
    source = folder / "source"
    shutil.copytree(pages, source, copy_function=shutil.copyfile)
    places = [source, *filter(Path.is_dir, source.rglob("*"))]
    for place in places:
        # A copy of a read-only folder is read-only too.
        place.chmod(0o755)
        children = [page.stem for page in place.glob("*.md") if page.stem != "index"]
        children += [f"{child.name}/index" for child in place.iterdir() if child.is_dir()]
        toctree = "\n".join(["```{toctree}", ":maxdepth: 1", "", *sorted(children), "```"])
        (place / "index.md").write_text(f"# {place.name}\n\n{toctree}\n", encoding="utf-8")
    (source / "conf.py").write_text(_STOCK_SETTINGS)
    return run_once([SCRIPTS / "sphinx-build", "-q", "-b", "html", "source", "out"], folder, [0])
