"""Write the records as upstream's Markdown pages, its index and `api_difference_info.json`.

Only changed files are written. Files that mapdoc did not make, or that you have edited, are never
removed, and are overwritten only with `--force`. While a record has a fault of format, the others
are rendered, but nothing is removed and the index stays as it was. The exit code is then 1, as it
is if a file of yours was kept.

Example:
  mapdoc render --out build/markdown
"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mapdoc.catalogue.load import load_catalogue
from mapdoc.core.outputs import write_outputs
from mapdoc.core.terminal import printable
from mapdoc.records.project import Project
from mapdoc.upstream.render.files import incomplete_files, render_project


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")
    parser.add_argument(
        "--force", action="store_true", help="overwrite your files that are in the way"
    )


def run(options: Namespace) -> int:
    project = Project.current()
    catalogue = load_catalogue(project)
    catalogue.require_records(project)
    for problem in catalogue.problems:
        print(printable(str(problem)))
    files = render_project(project, catalogue).files
    outcome = write_outputs(
        options.out,
        files,
        maker="render",
        force=options.force,
        remove_stale=not catalogue.problems,
        keep_old=incomplete_files(catalogue, files),
    )
    if catalogue.problems:
        print("Until these faults are mended, nothing is removed and the index is not renewed.")
    for path in outcome.refused:
        print(f"{options.out / path}: kept, as you wrote or edited it. `--force` overwrites it.")
    sys.stdout.flush()
    print(f"Files in {options.out}: {outcome}.", file=sys.stderr)
    return int(bool(catalogue.problems or outcome.refused))
