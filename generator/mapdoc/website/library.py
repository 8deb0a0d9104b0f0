"""A project's records for the site. Only those that changed since the last build are read."""

from typing import Any

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.evidence import Evidence, current_evidence
from mapdoc.catalogue.load import Catalogue, load_mapping
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.project import Project
from mapdoc.errors import CannotRun
from mapdoc.findings import Finding, Unreadable
from mapdoc.progress import progress
from mapdoc.records.model import Record
from mapdoc.website.entries import Entry, entry_of
from mapdoc.website.inputs import Inputs


class Library:
    """`remembered` is what the last build's `remember` held."""

    def __init__(self, project: Project, inputs: Inputs, remembered: dict[str, Any]) -> None:
        self.project = project
        self.inputs = inputs
        self.remember: dict[str, tuple[str, Entry]] = {}
        self._loaded: dict[str, tuple[Mapping, Evidence]] = {}
        self._findings: list[Finding] = []
        by_path = {}
        for path in progress(inputs.records, "Reading records", len(inputs.records)):
            if entry := self._entry(path, remembered.get(path)):
                by_path[path] = entry
        outlines = (_outline(entry, path) for path, entry in by_path.items())
        self.catalogue = Catalogue(outlines, self._findings)
        self.entries = {
            api: by_path[outline.path] for api, outline in self.catalogue.mappings.items()
        }

    def real(self, entry: Entry) -> Entry:
        """The entry that an alias leads to. Any other, or an alias that dangles, is its own."""
        found = self.catalogue.canonical(entry.api) if entry.alias_of else None
        return self.entries[found.api] if found else entry

    def whole(self, path: str) -> tuple[Mapping, Evidence]:
        loaded = self._loaded.get(path) or self._load(path)
        if loaded is None:
            raise CannotRun(f"{path} changed during the build. Build again.")
        return loaded

    def _entry(self, path: str, remembered: Any) -> Entry | None:
        entry = Entry._make(remembered[1]) if remembered else None
        faults = len(self._findings)
        if entry is None or remembered[0] != self.inputs.version(path, entry.api):
            loaded = self._load(path)
            entry = entry_of(*loaded) if loaded else None
        # A file with faults is read each time, so that each build reports them.
        if entry and len(self._findings) == faults:
            self.remember[path] = (self.inputs.version(path, entry.api), entry)
        return entry

    def _load(self, path: str) -> tuple[Mapping, Evidence] | None:
        mapping, findings = load_mapping(self.project, path)
        self._findings += findings
        if mapping is None:
            return None
        evidence = Evidence("unchecked", "never-run")
        try:
            # An alias shows the evidence of what it leads to, which `real` finds.
            if mapping.category is not Category.ALIAS:
                evidence = current_evidence(self.project, mapping)
        except Unreadable as error:
            self._findings += error.findings
        self._loaded[path] = (mapping, evidence)
        return mapping, evidence


def _outline(entry: Entry, path: str) -> Mapping:
    """Enough of a mapping for the catalogue to follow aliases and notice repeats."""
    record = Record(entry.api, alias_of=entry.alias_of, state=entry.state)
    return Mapping(record, path, (), Category(entry.category))
