"""The options that `scan` and `trace` share, and writing the report that they ask for."""

import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from mapdoc.catalogue.links import is_web_url
from mapdoc.core.errors import CannotRun
from mapdoc.core.git import repository_around
from mapdoc.core.terminal import printable
from mapdoc.findings.output import print_findings, print_json_rows
from mapdoc.reading.reference import Reference
from mapdoc.records.project import Project
from mapdoc.scan.as_text import TextReport
from mapdoc.scan.files import SUFFIXES
from mapdoc.scan.formats import annotations, document, json_rows, measured_rows
from mapdoc.scan.measured import report_of
from mapdoc.scan.report import Wording
from mapdoc.scan.uses import ScannedFile
from mapdoc.scan.work import Report
from mapdoc.views.addresses import language_folder
from mapdoc.views.phrases import Phrases
from mapdoc.views.templating import template_overrides
from mapdoc.views.traced import Run

_FOR_TOOLS = ("json", "github")


def add_report_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--format", choices=("text", *_FOR_TOOLS, "markdown", "html"), default="text")
    add("--lang", choices=("zh", "en"), help="default: the project's main language")
    add("--all", action="store_true", help="cut no list short, and leave no caveat out")
    add("--by-file", action="store_true", help="in text, list the work by file, not by cause")
    add("--out", type=Path, metavar="FILE", help="write the report to this file")
    add("--site", metavar="URL", help="link to the pages of the site at this address")
    add(
        "--trust-templates",
        action="store_true",
        help="use the project's templates and phrases, though your code came with them",
    )


class Output:
    """Writes the report.

    Create it before the work, so that a bad `--out` or `--site` fails early.
    """

    def __init__(self, options: Namespace, reference: Reference, paths: Sequence[str]) -> None:
        """`paths` are the user's code. Templates that came with that code are not trusted."""
        project = reference.project
        language = options.lang or project.settings.languages[0]
        self._options = options
        self._out = options.out and _writable(options.out, paths)
        self._site = options.site and _site_in(language, options.site, project)
        self._overrides = _trusted_overrides(project, paths, options.trust_templates)
        self.wording = Wording(reference, Phrases(language, self._overrides))

    def write_scan(self, files: list[ScannedFile]) -> Report:
        form, whole = self._options.format, self._options.all
        report = self.wording.report(files, with_quiet=whole)
        self._write(report, json_rows(files, self.wording, with_quiet=whole))
        closing = [report.left_out] if form in _FOR_TOOLS else []
        if report.faults and (form != "text" or self._out):
            _print_to_stderr(map(str, [] if form == "github" else report.faults))
            closing.append(report.summary)
        _print_to_stderr([self.wording.phrases("mark.space").join(filter(None, closing))])
        return report

    def write_run(self, run: Run) -> Report:
        report = report_of(run, self.wording)
        self._write(report, measured_rows(run))
        if self._options.format in _FOR_TOOLS:
            _print_to_stderr([report.lead, *self._text(report).unseen(), report.summary])
        elif self._out:
            _print_to_stderr([report.summary])
        return report

    def _write(self, report: Report, rows: Iterator[object]) -> None:
        form = self._options.format
        with _printing_to(self._out):
            if form == "text":
                lines = self._text(report).lines(by_file=self._options.by_file)
                print("\n".join(lines).lstrip("\n"))
            elif form == "github":
                print_findings([*annotations(report, with_open=self._options.all)], "github")
            elif form == "json":
                print_json_rows(rows)
            else:
                ending = "md" if form == "markdown" else "html"
                print(document(ending, report, self.wording, self._site, self._overrides), end="")

    def _text(self, report: Report) -> TextReport:
        return TextReport(report, self.wording, self._site, self._options.all)


def _print_to_stderr(lines: Iterable[str]) -> None:
    sys.stdout.flush()
    for line in filter(None, lines):
        print(printable(line), file=sys.stderr)


@contextmanager
def _printing_to(out: Path | None) -> Iterator[None]:
    """Redirect stdout to `out`. The file is written last, so a failure keeps the old report."""
    if out is None:
        yield
        return
    data = io.BytesIO()
    with io.TextIOWrapper(data, "utf-8", "backslashreplace") as stream, redirect_stdout(stream):
        yield
        stream.flush()
        out.write_bytes(data.getvalue())


def _writable(out: Path, paths: Sequence[str]) -> Path:
    is_input = out.exists() and any(os.path.exists(path) and out.samefile(path) for path in paths)
    if out.is_dir():
        raise CannotRun(f"`--out` takes a file, and {out} is a folder.")
    if is_input or out.suffix.lower() in SUFFIXES:
        raise CannotRun(f"`--out` takes a file for the report, and {out} names code.")
    if not out.parent.is_dir():
        raise CannotRun(f"`--out` names a file in {out.parent}, and there is no such folder.")
    if not os.access(out if out.exists() else out.parent, os.W_OK):
        raise CannotRun(f"`--out` names {out}, which you may not write.")
    return out.absolute()


def _site_in(language: str, address: str, project: Project) -> str:
    """The address of the site's pages in `language`. A one-language site has them at its root."""
    if not is_web_url(site := address.rstrip("/")):
        raise CannotRun("`--site` takes an address that starts with https:// or http://.")
    languages = project.settings.languages
    folder = language_folder(language, languages) if language in languages else ""
    is_named = f"{site}/".endswith(f"/{folder}")
    return site if is_named else f"{site}/{folder}".rstrip("/")


def _trusted_overrides(project: Project, paths: Sequence[str], is_trusted: bool) -> Path | None:
    """The project's template folder, unless it came with the code and is not trusted.

    It came with the code if any of `paths` is in the project, or in its git repository.
    """
    overrides = template_overrides(project)
    if overrides is None or is_trusted:
        return overrides
    top = repository_around(project.root) or project.root
    places = (Path(way(path)) for path in paths for way in (os.path.abspath, os.path.realpath))
    if not any(place.is_relative_to(top) for place in places):
        return overrides
    if any((overrides / folder).is_dir() for folder in ("scan", "phrases")):
        print(
            "The project's templates and phrases came with the code, so they are not used. "
            "If they are yours, pass `--trust-templates`.",
            file=sys.stderr,
        )
    return None
