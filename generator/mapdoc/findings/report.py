"""The options, summary line and exit code shared by all commands that report findings."""

import argparse
import sys
from collections.abc import Iterable, Sequence

from mapdoc.core.files import is_read_only, locked
from mapdoc.core.terminal import counted
from mapdoc.findings.baseline import BASELINE, Baseline, Folder
from mapdoc.findings.finding import Finding
from mapdoc.findings.output import (
    FORMATS,
    name_from_here,
    print_findings,
    print_statistics,
    shown_from_here,
)
from mapdoc.findings.result import Result


def add_report_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--format", choices=FORMATS, default="text", help="how findings are printed")
    add("--statistics", action="store_true", help="count the findings of each rule instead")
    add(
        "--fail-on",
        choices=("warning", "error"),
        default="warning",
        help="the least severity that gives exit code 1 (default: warning)",
    )
    baseline = parser.add_mutually_exclusive_group().add_argument
    baseline("--write-baseline", action="store_true", help=f"accept all findings, in {BASELINE}")
    baseline("--no-baseline", action="store_true", help="also show what the baseline accepts")


class Report:
    """Collects results, applies the baseline, prints them and gives the exit code."""

    def __init__(self, options: argparse.Namespace, *, absolute: bool = False) -> None:
        self.options = options
        self.absolute = absolute
        self.findings: list[Finding] = []
        self.excused = 0

    def add(self, project: Folder, results: Sequence[Result], *, shrink: bool = False) -> None:
        """Add the findings that the project's baseline does not accept.

        With `shrink`, entries for findings that are gone are first removed from the baseline.
        """
        if self.options.write_baseline or (shrink and not self.options.no_baseline):
            self._update_baseline(project, results)
        baseline = Baseline() if self.options.no_baseline else Baseline.read(project)
        self.findings += shown_from_here(baseline.excuse(results), project.root, self.absolute)
        self.excused += baseline.excused

    def finish(self, checked: str, remarks: Iterable[str] = ()) -> int:
        """Print the findings and a summary. Returns the exit code.

        `checked` says what was looked at, as in `12 files`.
        """
        options = self.options
        findings = sorted(self.findings, key=_reading_order)
        (print_statistics if options.statistics else print_findings)(findings, options.format)
        errors = sum(finding.severity == "error" for finding in findings)
        tally = f"{counted(errors, 'error')} and {counted(len(findings) - errors, 'warning')}"
        sentences = [f"{tally if findings else 'No findings'} in {checked}.", *remarks]
        if self.excused:
            sentences.append(f"The baseline accepts {counted(self.excused, 'finding')}.")
        if options.write_baseline and findings:
            sentences.append("A baseline cannot accept what is shown. Mend it, and write it again.")
        if options.format != "json":
            sys.stdout.flush()
            print(" ".join(sentences), file=sys.stderr)
        return int(bool(errors if options.fail_on == "error" else findings))

    def _update_baseline(self, project: Folder, results: Sequence[Result]) -> None:
        with locked(project.root):
            baseline = Baseline.read(project)
            if self.options.write_baseline:
                baseline.accept(results)
            elif not baseline.shrink(results):
                return
            elif is_read_only(project.file(BASELINE)):
                print(f"{BASELINE} is read-only, so it is not updated.", file=sys.stderr)
                return
            baseline.write(project)
        print(f"Updated {name_from_here(project.root, BASELINE)}.", file=sys.stderr)


def _reading_order(finding: Finding) -> tuple[str, int, int, str, str]:
    return finding.path, finding.line, finding.column, finding.rule, finding.message
