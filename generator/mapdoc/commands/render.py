"""Write the records as upstream's Markdown pages, its index and `api_difference_info.json`.

With names or patterns, only those pages are written, and nothing else changes. A private API, such
as `torch._assert`, gets a page only if a name or pattern with that `_` asks for it.

Only changed files are written. Files that mapdoc did not make, or that you have edited, are never
removed, and are overwritten only with `--force`. While a record has a fault of format, the others
are rendered, but nothing is removed and the index stays as it was. The exit code is then 1, as it
is if a file of yours was kept.

Example:
  mapdoc render --out build/markdown
  mapdoc render --out build/markdown torch.autocast 'torch.nn.Conv*'
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Collection
from pathlib import Path

from mapdoc.catalogue.load import load_catalogue
from mapdoc.catalogue.pairing import TODO
from mapdoc.catalogue.patterns import matching
from mapdoc.core.outputs import write_outputs
from mapdoc.core.terminal import printable
from mapdoc.records.naming import api_of_file, is_private
from mapdoc.records.project import Project
from mapdoc.upstream.grammar import EXPORT_FILE
from mapdoc.upstream.render.files import incomplete_files, render_project

EVERYTHING = "*"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("apis", nargs="*", metavar="API", help="names or `*` patterns (default: all public APIs)")
    add("--out", type=Path, required=True, metavar="DIR", help="where to write")
    add("--force", action="store_true", help="overwrite your files that are in the way")


def run(options: Namespace) -> int:
    project = Project.current()
    catalogue = load_catalogue(project)
    catalogue.require_records(project)
    for problem in catalogue.problems:
        print(printable(str(problem)))
    patterns = options.apis or [EVERYTHING]
    named = {pattern: _public_unless_named(pattern, catalogue.mappings) for pattern in patterns}
    chosen = {api for apis in named.values() for api in apis}
    rendering = render_project(project, catalogue, chosen)
    is_whole = EVERYTHING in patterns
    files = (
        rendering.files if is_whole else {p: rendering.files[p] for p in rendering.pages.values()}
    )

    def is_stale(path: str) -> bool:
        return not catalogue.problems and (is_whole or api_of_file(path) in chosen)

    outcome = write_outputs(
        options.out,
        files,
        maker="render",
        force=options.force,
        remove_stale=is_stale,
        keep_old=incomplete_files(catalogue, files),
    )
    for pattern, apis in named.items():
        if pattern != EVERYTHING and rendering.pages.keys().isdisjoint(apis):
            labels = ", ".join(sorted({catalogue.mappings[api].category.label for api in apis}))
            cause = f"upstream's format gives {labels} only a row of the index"
            print(f"{pattern} has no page: {cause if apis else 'it matches only private APIs'}.")
    for path in (path for path, text in files.items() if path != EXPORT_FILE and TODO.zh in text):
        print(f"{options.out / path}: still says `TODO`. `lint-mappings` lists what is left to do.")
    if catalogue.problems:
        print("Until these faults are mended, nothing is removed and the index is not renewed.")
    for path in outcome.refused:
        print(f"{options.out / path}: kept, as you wrote or edited it. `--force` overwrites it.")
    sys.stdout.flush()
    print(f"Files in {options.out}: {outcome}.", file=sys.stderr)
    return int(bool(catalogue.problems or outcome.refused))


def _public_unless_named(pattern: str, apis: Collection[str]) -> list[str]:
    return [api for api in matching(pattern, apis) if is_private(pattern) or not is_private(api)]
