"""Say what a change means: what it removes, alters and adds, and which findings come and go.

HEAD is compared with the commit where it left BASE. Without HEAD, the work tree is, untracked
files included. Nothing of the change is run. The exit code is 1 if it adds an error.

Example:
  mapdoc review main
  mapdoc review origin/main topic --format html > review.html
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from mapdoc.findings.output import print_findings
from mapdoc.findings.result import Result
from mapdoc.lint.change import lint_change
from mapdoc.lint.engine import Linter
from mapdoc.lint.outside_project import LooseFiles
from mapdoc.records.project import Project
from mapdoc.review.build import build_review
from mapdoc.review.formats import FORMATS
from mapdoc.review.git import Repository
from mapdoc.review.revision import open_revisions


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("base", metavar="BASE", help="the branch or commit to merge into")
    parser.add_argument(
        "head", metavar="HEAD", nargs="?", help="the change; default: the work tree"
    )
    parser.add_argument(
        "--format", choices=[*FORMATS, "github"], default="markdown", help="default: markdown"
    )
    parser.add_argument(
        "--frameworks",
        action="store_true",
        help="check pages against the packaged signatures where no project has chosen versions",
    )


def run(options: Namespace) -> int:
    with closing(Repository(Path.cwd())) as repository:
        base, head = open_revisions(repository, options.base, options.head)
        review = build_review(base, head, partial(_lint, frameworks=options.frameworks))
    if options.format == "github":
        print_findings(review.findings.added, "github")
    else:
        sys.stdout.write(FORMATS[options.format](review))
    return 1 if review.new_errors else 0


def _lint(
    sides: Sequence[Project], changed: set[str], pages: Sequence[list[str]], *, frameworks: bool
) -> list[list[Result]]:
    all_results = lint_change(sides, changed, [[] for _ in sides])
    for side, paths, results in zip(sides, pages, all_results, strict=True):
        files = LooseFiles(side.root, side if side.mappings_folder() else None, read_from=side)
        files.paths.update(paths)
        results += Linter(files, frameworks=frameworks).full_results(paths) if paths else []
    return all_results
