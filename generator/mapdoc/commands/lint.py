"""Check YAML records, or upstream's Markdown pages.

With no path, the whole project is checked. A folder stands for the records and pages under it.
A record is checked against the rest of its project; a lone file needs none.

A Markdown file counts as a page if it has a page's title, `## [ category ]api`, or enough of its
layout.

A fixed file is replaced in one step, so a killed run leaves it wholly old or wholly new. It is
overwritten in place only if it has a second hard link, or if you may not make another like it in
its folder. `--write-baseline` exits with 1 if a finding keeps rules from running.

Example:
  lint-mappings --fix mappings/torch/torch.lerp.yaml
"""

import argparse
import os
import sys

from mapdoc.core.files import is_read_only, locked
from mapdoc.core.progress import progress
from mapdoc.core.source import Source
from mapdoc.core.terminal import counted, printable
from mapdoc.findings.baseline import Baseline
from mapdoc.findings.finding import Finding
from mapdoc.findings.output import name_from_here
from mapdoc.findings.report import Report, add_report_arguments
from mapdoc.findings.result import Result, without_ignored
from mapdoc.lint.check import check_all
from mapdoc.lint.deletions import across_files_only, deleted_files
from mapdoc.lint.engine import Linter
from mapdoc.lint.merging import one_per_line
from mapdoc.lint.targets import Group, Targets
from mapdoc.records.project import MAPPINGS, is_record_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="records, pages or folders")
    parser.add_argument("--fix", action="store_true", help="apply the safe fixes")
    parser.add_argument(
        "--unsafe-fixes",
        action="store_true",
        help="as --fix, with the fixes that may change what a note says",
    )
    parser.add_argument("--diff", action="store_true", help="print the fixes, and change nothing")
    parser.add_argument("--no-cache", action="store_true", help="neither read nor write the cache")
    parser.add_argument(
        "--frameworks",
        action="store_true",
        help="check against the packaged signatures where no project has chosen versions",
    )
    parser.add_argument(
        "--hook",
        action="store_true",
        help="for pre-commit: check each PATH, and what depends on files that the commit deletes",
    )
    add_report_arguments(parser)


def run(options: argparse.Namespace) -> int:
    targets = Targets(options.paths, deleted_files() if options.hook else None)
    report = Report(options, absolute=any(map(os.path.isabs, options.paths)))
    unsafe = options.unsafe_fixes
    fixing = options.fix or unsafe
    checked = changed = 0
    remarks = []
    for group in targets.groups:
        cached = group.cached and not options.no_cache
        linter = Linter(group.files, cached=cached, frameworks=options.frameworks, may_fork=True)
        if fixing or options.diff:
            changed += _fix(linter, group.paths, unsafe, options.diff)
        rechecked, neighbours = group.dependents()
        results = linter.full_results(group.paths | rechecked | neighbours)
        checked += len(results)
        others = [across_files_only(one) for one in results if one.path in neighbours]
        results = [without_ignored(one) for one in results if one.path not in neighbours]
        if group.kind == "records":
            results = linter.with_evidence(results)
        results += map(without_ignored, others)
        if linter.cache:
            linter.cache.save()
        if "record" not in linter.context.scopes:
            remarks.append("Only prose was checked: the settings or the glossary cannot be read.")
        if not options.diff:
            report.add(group.files, results + _deleted(group, options), shrink=fixing)
    if options.diff:
        option = "--unsafe-fixes" if unsafe else "--fix"
        print(f"`{option}` would change {counted(changed, 'file')}.", file=sys.stderr)
        return int(changed > 0)
    if not options.statistics:
        report.findings = one_per_line(report.findings)
    if changed:
        remarks.append(f"Fixed {counted(changed, 'file')}.")
    if not fixing and (marked := sum(bool(finding.fix) for finding in report.findings)):
        remarks.append(f"`--fix` mends the {marked:,} marked [*].")
    if not unsafe and (marked := sum(bool(finding.unsafe_fix) for finding in report.findings)):
        remarks.append(f"`--diff --unsafe-fixes` shows the {marked:,} marked [unsafe fix].")
    if targets.passed_over:
        names = printable(", ".join(targets.passed_over[:3]))
        names += ", …" * (len(targets.passed_over) > 3)
        remarks.append(f"Passed over, as neither record nor mapping page: {names}.")
    return report.finish(counted(checked, "file"), remarks)


def _fix(linter: Linter, paths: set[str], unsafe: bool, preview: bool) -> int:
    """Fix each file, or with `preview` print the patch. Returns the number of changed files."""
    # No rule that spans files has a fix.
    fixable = [
        path
        for path, result in linter.own_results(paths).items()
        if any(f.fix or (unsafe and f.unsafe_fix) for f in without_ignored(result).findings)
    ]
    if not fixable:
        return 0
    from mapdoc.lint.fix import diff, fixed, write_fixed

    def lint(source: Source) -> list[Finding]:
        result = check_all([source], linter.context)[0].result
        return without_ignored(result).findings if result else []

    files, changed = linter.files, 0
    for path in progress(fixable, "Fixing", len(fixable)):
        del linter.checked[path]
        # Read and checked again, since the file may have been saved since it was linted.
        old = files.read(path)
        if old is None or (new := fixed(old, lint, unsafe)).text == old.text:
            continue
        file = files.file(path)
        if is_read_only(file):
            name = printable(name_from_here(files.root, path))
            print(f"{name} is read-only, so it is not fixed.", file=sys.stderr)
        elif preview:
            patch = diff(name_from_here(files.root, path), file, old, new)
            lines = (printable(line.rstrip("\r")) for line in patch.split("\n"))
            sys.stdout.write("\n".join(lines) if sys.stdout.isatty() else patch)
            changed += 1
        else:
            with locked(files.root / MAPPINGS if is_record_path(path) else files.root):
                changed += write_fixed(file, old, new)
    return changed


def _deleted(group: Group, options: argparse.Namespace) -> list[Result]:
    """An empty result for each deleted file that the baseline lists, so its entries go stale."""
    if options.no_baseline or not (group.folders or group.deleted):
        return []
    return [
        Result(path, None, [], frozenset(key.partition(" ")[0] for key in entries))
        for path, entries in Baseline.read(group.files).files.items()
        if group.has_lost(path)
    ]
