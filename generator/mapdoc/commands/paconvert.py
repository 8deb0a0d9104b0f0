"""Compare the records with PaConvert's conversion rules, or write them as such rules.

`check` exits with 2 if it cannot read a rule file, which may have up to 16 MiB and 20 levels.

Example:
  mapdoc paconvert check ../PaConvert
  mapdoc paconvert export torch.autocast torch.cpu.amp.autocast
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from mapdoc.catalogue.load import Catalogue, load_by_name, load_catalogue, packaged_project
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.results import foreign_results
from mapdoc.conversion.resolving import resolve_api
from mapdoc.core.errors import CannotRun
from mapdoc.core.terminal import counted, printable
from mapdoc.findings.finding import did_you_mean
from mapdoc.findings.report import Report, add_report_arguments
from mapdoc.findings.reported.paconvert import NAMES
from mapdoc.findings.result import Result
from mapdoc.paconvert.export import NotExported, file_of, rule_for
from mapdoc.paconvert.merging import merge_hazard
from mapdoc.paconvert.rulebook import ALIASES, ATTRIBUTES, CALLS, Rulebook
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import Project

_OPTION_FOR = {
    CALLS: "neither --attributes nor --aliases",
    ATTRIBUTES: "--attributes",
    ALIASES: "--aliases",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)

    def action(name: str, job: str, example: str) -> argparse.ArgumentParser:
        return actions.add_parser(
            name,
            help=job,
            description=f"{job[0].upper()}{job[1:]}.\n\nExample:\n  {parser.prog} {name} {example}",
            formatter_class=parser.formatter_class,
        )

    check = action("check", "hold the records against PaConvert's rule files", "../PaConvert")
    check.add_argument("rules", metavar="DIR", type=Path, help=f"the folder with {CALLS}")
    add_report_arguments(check)
    check.add_argument(
        "--uncompared", action="store_true", help="list the APIs whose matchers are code"
    )
    export = action("export", "print the records as PaConvert's rules", "torch.autocast")
    export.add_argument("apis", nargs="*", metavar="API", help="all records, if left out")
    export.add_argument(
        "--unsafe",
        action="store_true",
        help="also print the entries that may break code which PaConvert 3.3.1 converts today",
    )
    files = export.add_mutually_exclusive_group()
    for file in (ATTRIBUTES, ALIASES):
        files.add_argument(
            _OPTION_FOR[file],
            dest="file",
            action="store_const",
            const=file,
            default=CALLS,
            help=f"print the entries of {file} instead",
        )


def run(options: argparse.Namespace) -> int:
    return (_check if options.action == "check" else _export)(Project.current(), options)


def _check(project: Project, options: argparse.Namespace) -> int:
    from mapdoc.paconvert.check import Comparison

    book = Rulebook(options.rules, project.root)
    catalogue = load_catalogue(project)
    comparison = Comparison(project, catalogue, book)
    findings = [*book.problems, *catalogue.problems, *comparison.findings]
    # An exception for an entry that could not be read has not gone stale.
    ran = NAMES if book.is_whole else frozenset()
    results = foreign_results(project, catalogue, findings, ran)
    clean = {file.source.path for file in book.files.values()} - {r.path for r in results}
    report = Report(options)
    report.add(project, results + [Result(path, None, [], ran) for path in sorted(clean)])
    code = report.finish(f"{counted(comparison.compared, 'record')} with a rule")
    for line in (*book.notes, *comparison.gaps(options.uncompared)):
        _tell(line)
    return 2 if book.unreadable else code


def _export(project: Project, options: argparse.Namespace) -> int:
    catalogue = _chosen(project, options.apis)
    entries: dict[str, Any] = {}
    for api, mapping in catalogue.mappings.items():
        try:
            entries[api] = _entry(mapping, options)
        except NotExported as reason:
            if options.apis or options.file in (CALLS, file_of(mapping)):
                _tell(f"{api}: not exported: {reason}.")
    print(json.dumps(entries, indent=2))
    for api in entries:
        resolved = resolve_api(project, catalogue.mappings[api])
        # A rule has no fixes, and may copy an argument that mapdoc's own conversion rewrites.
        mended = (each.effect for each in resolved.caveats if resolved.mends(each.caveat))
        if resolved.risk not in (None, "other") or "silent" in mended:
            _tell(f"{api}: exported, but can silently give other values. See `mapdoc show {api}`.")
    for problem in catalogue.problems:
        _tell(str(problem))
    _tell(f"Exported {len(entries)} of {len(catalogue.mappings)} records for {options.file}.")
    return 1 if catalogue.problems else 0


def _entry(mapping: Mapping, options: argparse.Namespace) -> object:
    """The record's entry for the chosen rule file. Raises `NotExported` with the reason."""
    home, hints = file_of(mapping), mapping.record.paconvert
    entry = str(mapping.record.alias_of) if home == ALIASES else rule_for(mapping)
    if home != options.file:
        raise NotExported(f"it belongs in {home}; pass {_OPTION_FOR[home]}")
    is_wanted = options.unsafe or (hints and hints.replaces)
    if not is_wanted and (hazard := merge_hazard(mapping.api, home, entry)):
        raise NotExported(f"{hazard}; `--unsafe` prints it")
    return entry


def _chosen(project: Project, apis: list[str]) -> Catalogue:
    """Load the records of `apis`, or all records if `apis` is empty.

    Each is first looked for in its usual file, to avoid reading the whole catalogue.
    """
    if not apis:
        return load_catalogue(project)
    mappings, problems = [], []
    whole = None
    for api in dict.fromkeys(apis):
        mapping, findings = load_by_name(project, api)
        if mapping is None:
            whole = whole or load_catalogue(project)
            mapping = whole.mappings.get(api)
            findings = [problem for problem in whole.problems if api_of_file(problem.path) == api]
            if not (mapping or findings):
                raise CannotRun(f"`{api}` has no record.{did_you_mean(api, whole.mappings)}")
        mappings += [_with_hints(mapping)] if mapping else []
        problems += findings
    return Catalogue(mappings, problems)


def _with_hints(mapping: Mapping) -> Mapping:
    """The mapping with the packaged record's `paconvert` hints, if it has none of its own."""
    packaged, _ = load_by_name(packaged_project(), mapping.api)
    hints = mapping.record.paconvert or (packaged.record.paconvert if packaged else None)
    return mapping._replace(record=mapping.record._replace(paconvert=hints))


def _tell(line: str) -> None:
    print(printable(line), file=sys.stderr)
