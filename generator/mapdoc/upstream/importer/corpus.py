"""Importing a whole folder of pages, with its index."""

import os
from collections.abc import Iterator
from pathlib import Path

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import resolve
from mapdoc.core.progress import progress
from mapdoc.core.source import MAX_FILE_BYTES, Source
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.records.fields import Text
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Record, Section, Target
from mapdoc.records.naming import API_NAME_RULE, is_api_name
from mapdoc.upstream.escaping import unescape_cell
from mapdoc.upstream.grammar import INDEX_FILE, PAGES_FOLDER
from mapdoc.upstream.importer.pages import import_page, own_link
from mapdoc.upstream.importer.report import ImportReport
from mapdoc.upstream.read.index import MAX_INDEX_BYTES, IndexRow, read_index
from mapdoc.upstream.read.meaning import api_of_path
from mapdoc.upstream.read.reader import read_page

_NOT_PAGES = ("pytorch_api_mapping", "readme")


class Corpus:
    """Imports the pages at `place` into `records`, by API.

    In `findings`, an error means that something was not imported. The rest are warnings.
    """

    def __init__(self, place: Path, glossary: Glossary) -> None:
        self.records: dict[str, Record] = {}
        self.findings: list[Finding] = []
        self._root = (place if place.is_dir() else place.resolve().parent).resolve()
        self._glossary = glossary
        self._origins: dict[str, str] = {}
        pages = sorted(_pages(place))
        for path in progress(pages, "Reading pages", len(pages)):
            if source := self._read(path, MAX_FILE_BYTES):
                self._add_page(source)
        index = place / INDEX_FILE if place.is_dir() else place
        has_index = index.name == INDEX_FILE and os.path.lexists(index)
        if has_index and (source := self._read(index, MAX_INDEX_BYTES)):
            self._add_index(source)

    def _read(self, path: Path, limit: int) -> Source | None:
        if not (path.is_file() and path.resolve().is_relative_to(self._root)):
            message = "This is not a file inside the folder, so it is not read."
            self.findings.append(Source(str(path), "").finding("format/unreadable", 0, message))
            return None
        try:
            return Source.read(path, limit=limit)
        except Unreadable as error:
            self.findings += error.findings
            return None

    def _add_page(self, source: Source) -> None:
        page = read_page(source)
        conflicts = [problem for problem in page.problems if problem.rule == "format/merge-marker"]
        api, stem = page.record.api, api_of_path(source.path)
        if conflicts:
            self.findings += conflicts
        elif not (page.title and page.title.label) and not page.sections[0].torch:
            self._refuse(source, "It has neither a `## [ 类别 ]api` title nor an API's heading.")
        elif not is_api_name(api):
            self._refuse(source, API_NAME_RULE)
        elif api in self.records and (stem in self.records or not is_api_name(stem)):
            self._refuse(source, f"`{api}` already has a page, {self._origins[api]}.")
        else:
            # If another page has the same API, this one is probably a copy. Its file name decides.
            api = stem if api in self.records else api
            page = page._replace(record=page.record._replace(api=api))
            report = ImportReport(page.source, str(api))
            self.records[str(api)] = import_page(page, self._glossary, report)
            self._origins[api] = source.path
            layout = [problem._replace(severity="warning") for problem in page.problems]
            self.findings += sorted(layout + report.findings, key=lambda finding: finding.line)

    def _refuse(self, source: Source, reason: str) -> None:
        message = f"The file is not imported. {reason}"
        self.findings.append(source.finding("import/skipped", 0, message))

    def _add_index(self, source: Source) -> None:
        entries, problems = read_index(source)
        report = ImportReport(source)
        for entry in entries:
            origin = self._origins.setdefault(
                entry.api, f"line {source.position(entry.api.start)[0]}"
            )
            if entry.api not in self.records:
                self.records[str(entry.api)] = import_entry(entry, report)
            elif not entry.category.folder:
                message = f"`{entry.api}` is listed as {entry.category.label}, but {origin} wins."
                report.add("contradiction", entry.api, message)
        self.findings += problems + report.findings


def _pages(place: Path) -> Iterator[Path]:
    """The page files at `place`: those in `api_difference*` folders, if there are any.

    Otherwise they are all Markdown files except the index and READMEs.
    """
    if not place.is_dir():
        yield from [] if place.name == INDEX_FILE else [place]
        return
    folders = [folder for folder in place.glob(f"{PAGES_FOLDER}*") if folder.is_dir()]
    for top in folders or [place]:
        for folder, subfolders, names in os.walk(top):
            subfolders[:] = [name for name in subfolders if name[0] != "."]
            for name in names:
                if name.lower().endswith(".md") and not name.lower().startswith((".", *_NOT_PAGES)):
                    yield Path(folder, name)


def import_entry(entry: IndexRow, report: ImportReport) -> Record:
    """The record for an API that has a row in the index but no page."""
    note = unescape_cell(entry.note)
    text = Text(note) if note else None
    record = Record(entry.api, url=own_link(entry.api, entry.url))
    if entry.category is Category.ALIAS:
        return record._replace(alias_of=entry.alias_of, main=Section(prose=text))
    if entry.category is Category.REMOVABLE:
        return record._replace(state="removable", reason=text)
    if entry.category is Category.MISSING:
        return record._replace(
            state="in-development" if entry.in_development else "missing", reason=text
        )
    name = entry.paddle
    if name is None and entry.category is Category.IDENTICAL:
        name = f"paddle.{entry.api.partition('.')[2]}"
    target = Target(name, url=own_link(name, entry.paddle_url)) if name else None
    record = record._replace(main=Section(paddle=target, prose=text))
    if entry.category.folder:
        message = f"`{entry.api}` is listed, but its page is not here. Its record has only names."
        report.add("unstructured", entry.api, message)
    if resolve(record, "", Glossary()).category is entry.category:
        return record
    return record._replace(category=entry.category.label)
