"""The mappings of one revision, loaded only as far as a review needs them."""

from collections.abc import Iterable

from mapdoc.catalogue.load import Catalogue, load_mapping
from mapdoc.catalogue.mapping import Mapping, resolve
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.records.glossary import Glossary
from mapdoc.records.project import is_record_path
from mapdoc.review.revision import Revision


class Side:
    def __init__(self, revision: Revision) -> None:
        self.revision = revision
        self.loaded: dict[str, Mapping] = {}
        self.broken: dict[str, Finding] = {}

    def load(self, paths: Iterable[str]) -> None:
        wanted = [path for path in paths if path in self.revision.entries]
        self.revision.read_ahead(wanted)
        for path in wanted:
            if path not in self.loaded:
                mapping, findings = self._read(path)
                if mapping:
                    self.loaded[path] = mapping
                elif findings:
                    self.broken[path] = findings[0]

    def by_api(self) -> dict[str, Mapping]:
        """Where an API has both a record and a page, as after `mapdoc render`, the record."""
        pages = (mapping for path, mapping in self.loaded.items() if not is_record_path(path))
        records = (mapping for path, mapping in self.loaded.items() if is_record_path(path))
        return Catalogue(pages).mappings | Catalogue(records).mappings

    def _read(self, path: str) -> tuple[Mapping | None, list[Finding]]:
        if is_record_path(path):
            return load_mapping(self.revision, path)
        from mapdoc.upstream.read.reader import read_page

        try:
            source = self.revision.read(path)
        except Unreadable as error:
            return None, list(error.findings)
        assert source
        return resolve(read_page(source).record, path, Glossary()), []
