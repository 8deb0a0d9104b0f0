"""Say which of the measured differences your own code meets, and what each call becomes.

Python files, folders and notebooks are read, and never run or changed.

The exit code is 1 where a silent error or a crash certainly applies and the Paddle call does not
avoid it, or else 2 where some code or a record was not read.

In a folder, `.py`, `.pyw` and `.ipynb` files are read. Unless git tracks them, ignored files,
virtual environments, `node_modules`, hidden folders and links to folders are passed over. A
notebook's cells share their names, and cells in other languages are left out. The report names what
was not read: Paddle code, a file or cell over 2 MiB, a notebook over 64 MiB, and code that does not
parse.

Example:
  mapdoc scan train.py --lang en
  mapdoc scan src notebooks --format html --out porting.html
"""

import gc
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial

from mapdoc.catalogue.load import reference_project
from mapdoc.catalogue.release_choice import add_paddle_option, chosen_release
from mapdoc.core.errors import CannotRun
from mapdoc.core.parallel import parallel_map
from mapdoc.core.progress import progress
from mapdoc.findings.finding import Unreadable
from mapdoc.reading.reference import Reference
from mapdoc.scan.cells import unread
from mapdoc.scan.files import source_files
from mapdoc.scan.output import Output, add_report_arguments
from mapdoc.scan.uses import ScannedFile, scan_file

_FILES_BETWEEN_REPORTS = 200


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", help="a file, a notebook or a folder")
    add_report_arguments(parser)
    add_paddle_option(parser)


def run(options: Namespace) -> int:
    paths = source_files(options.paths)
    if not paths:
        raise CannotRun("these folders hold no Python file or notebook that is not ignored.")
    project = reference_project()
    reference = Reference(project, chosen_release(project, options.paddle))
    output = Output(options, reference, paths)
    scanned = _scanned(partial(scan_file, reference, fixes_quiet=options.all), paths)
    report = output.write_scan(list(progress(scanned, "Scanning", len(paths))))
    return 1 if report.is_grave else 2 if report.faults else 0


def _scanned(scan: Callable[[str], ScannedFile], paths: list[str]) -> Iterator[ScannedFile]:
    for start in range(0, len(paths), _FILES_BETWEEN_REPORTS):
        batch = paths[start : start + _FILES_BETWEEN_REPORTS]
        yield from parallel_map(partial(_scan_and_collect, scan), batch, items_per_process=20)


def _scan_and_collect(scan: Callable[[str], ScannedFile], path: str) -> ScannedFile:
    """Scan one file, and collect garbage only afterwards, when its tree is no longer alive."""
    gc.disable()
    try:
        return scan(path)
    except (CannotRun, Unreadable):
        raise  # The project's settings or glossary are broken, which concerns every file.
    except Exception as error:
        cause = f"mapdoc could not analyse it: {type(error).__name__}: {error}"
        return ScannedFile([], [unread(path, cause)])
    finally:
        gc.collect(0)
