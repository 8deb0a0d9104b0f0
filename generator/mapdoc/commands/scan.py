"""Say which of the measured differences your own code meets, and what each call becomes.

Python files, folders and notebooks are read, and never run or changed. The exit code is 1 where a
silent error or a crash certainly applies, or else 2 where some code was not read.

Example:
  mapdoc scan train.py --lang en
  mapdoc scan src notebooks --format html > porting.html
"""

import gc
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from os.path import abspath, realpath
from pathlib import Path

from mapdoc.catalogue.links import is_web_url
from mapdoc.catalogue.load import reference_project
from mapdoc.core.errors import CannotRun
from mapdoc.core.git import repository_around
from mapdoc.core.parallel import parallel_map
from mapdoc.core.progress import progress
from mapdoc.core.terminal import printable
from mapdoc.findings.finding import Unreadable
from mapdoc.findings.output import print_findings, print_json_rows
from mapdoc.reading.reference import Reference
from mapdoc.scan.as_text import TextReport
from mapdoc.scan.cells import unread
from mapdoc.scan.files import source_files
from mapdoc.scan.formats import annotations, document, json_rows
from mapdoc.scan.report import Wording
from mapdoc.scan.uses import ScannedFile, scan_file
from mapdoc.views.phrases import Phrases
from mapdoc.views.templating import template_overrides

_FILES_BETWEEN_REPORTS = 200


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", help="a file, a notebook or a folder")
    parser.add_argument(
        "--format", choices=("text", "json", "github", "markdown", "html"), default="text"
    )
    parser.add_argument("--lang", choices=("zh", "en"), help="default: the project's main language")
    parser.add_argument("--all", action="store_true", help="in text, list every place")
    parser.add_argument(
        "--site", metavar="URL", help="link to the pages of the site at this address"
    )
    parser.add_argument(
        "--trust-templates",
        action="store_true",
        help="use the project's templates and phrases, though the scanned code came with them",
    )


def run(options: Namespace) -> int:
    site = options.site and options.site.rstrip("/")
    if site and not is_web_url(site):
        raise CannotRun("`--site` takes an address that starts with https:// or http://.")
    paths = source_files(options.paths)
    if not paths:
        raise CannotRun("these folders hold no Python file or notebook that is not ignored.")
    project = reference_project()
    reference = Reference(project)
    overrides = template_overrides(project)
    if overrides and not options.trust_templates and _is_in_scanned_tree(project.root, paths):
        if any((overrides / folder).is_dir() for folder in ("scan", "phrases")):
            print(
                "The project's templates and phrases came with the scanned code, so they are not "
                "used. If they are yours, pass `--trust-templates`.",
                file=sys.stderr,
            )
        overrides = None
    wording = Wording(reference, Phrases(options.lang or project.settings.languages[0], overrides))
    files = list(progress(_scanned(reference, paths), "Scanning", len(paths)))
    report = wording.report(files)
    if options.format == "text":
        print("\n".join(TextReport(wording, site, options.all).lines(report)).lstrip("\n"))
    elif options.format == "github":
        print_findings(annotations(report, wording), "github")
    elif options.format == "json":
        print_json_rows(json_rows(files, wording))
    else:
        form = "md" if options.format == "markdown" else "html"
        sys.stdout.write(document(form, report, wording, site, overrides))
    if report.faults and options.format != "text":
        named = [] if options.format == "github" else report.faults
        for line in (*map(str, named), wording.summary(report)):
            print(printable(line), file=sys.stderr)
    return 1 if report.grave else 2 if report.faults else 0


def _is_in_scanned_tree(root: Path, paths: list[str]) -> bool:
    """Whether a scanned file is in the project, or in the git repository around it."""
    top = repository_around(root) or root
    places = (Path(way(path)) for path in paths for way in (abspath, realpath))
    return any(place.is_relative_to(top) for place in places)


def _scanned(reference: Reference, paths: list[str]) -> Iterator[ScannedFile]:
    for start in range(0, len(paths), _FILES_BETWEEN_REPORTS):
        batch = paths[start : start + _FILES_BETWEEN_REPORTS]
        yield from parallel_map(partial(_scan_and_collect, reference), batch, items_per_process=20)


def _scan_and_collect(reference: Reference, path: str) -> ScannedFile:
    """A collection in the middle of a file would go through its whole tree, to no purpose."""
    gc.disable()
    try:
        return scan_file(reference, path)
    except (CannotRun, Unreadable):
        raise  # The project's settings or glossary are broken, which concerns every file.
    except Exception as error:
        cause = f"mapdoc could not analyse it: {type(error).__name__}: {error}"
        return ScannedFile([], [unread(path, cause)])
    finally:
        gc.collect(0)
