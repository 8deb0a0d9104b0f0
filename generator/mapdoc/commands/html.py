"""Build the site with Sphinx, from whatever records load, and report the rest.

The first language is at the top of the output folder, and another in a folder of its own, such
as `en/`. Only changed pages are built again. Files that mapdoc did not make are never removed.

The exit code is 1 if a record did not load, Sphinx warned, or a file of yours was in the way.

Example:
  mapdoc html --out public --lang en
"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import get_args

from mapdoc.core.terminal import counted, printable
from mapdoc.records.project import Project
from mapdoc.records.settings import Language

DEFAULT_OUT = "site/_build/html"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help=f"default: {DEFAULT_OUT}")
    add_language_option(parser)
    parser.add_argument(
        "--force", action="store_true", help="replace your own files where they are in the way"
    )


def add_language_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lang", choices=get_args(Language), help="only this language; default: the project's"
    )


def run(options: Namespace) -> int:
    from mapdoc.upstream.render.files import markdown_pages
    from mapdoc.website.build import build_site

    project = Project.current()
    out = options.out.resolve() if options.out else project.file(DEFAULT_OUT)
    languages = (options.lang,) if options.lang else project.settings.languages
    report = build_site(project, out, languages, options.force, markdown_pages)
    complaints = [
        *map(str, report.problems),
        *report.warnings,
        *(
            f"{out / path}: mapdoc did not write this, so it was kept. `--force` replaces it."
            for path in report.outcome.refused
        ),
    ]
    for complaint in complaints:
        print(printable(complaint), file=sys.stderr)
    print(
        f"The site of {counted(report.apis, 'API')} is at {out / 'index.html'} ({report.outcome})."
    )
    return 1 if complaints else 0
