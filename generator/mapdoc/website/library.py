"""A project's records for the site. Only those that changed since the last build are read."""

from typing import Any

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.load import Catalogue, load_mapping
from mapdoc.catalogue.mapping import Mapping
from mapdoc.core.errors import CannotRun
from mapdoc.core.progress import progress
from mapdoc.findings.finding import Finding
from mapdoc.observed.evidence import Evidence, evidence_path
from mapdoc.records.model import Record
from mapdoc.records.project import Project
from mapdoc.website.entries import Entry, entry_of
from mapdoc.website.inputs import Inputs


class Library:
    """`remembered` is what the last build's `remember` held."""

    def __init__(self, project: Project, inputs: Inputs, remembered: dict[str, Any]) -> None:
        self.project = project
        self.inputs = inputs
        self._loaded: dict[str, tuple[Mapping, Evidence]] = {}
        self._findings: list[Finding] = []
        by_path = {}
        for path in progress(inputs.records, "Reading records", len(inputs.records)):
            if entry := self._recalled(path, remembered.get(path)) or self._read(path):
                by_path[path] = entry
        outlines = (_outline(entry, path) for path, entry in by_path.items())
        self.catalogue = Catalogue(outlines, self._findings)
        self.entries: dict[str, Entry] = {}
        self.remember: dict[str, tuple[Entry, str, str]] = {}
        # A file with faults is read each time, so that each build reports them.
        faulty = {finding.path for finding in self._findings}
        for api, outline in self.catalogue.mappings.items():
            path, entry = outline.path, by_path[outline.path]
            # An alias's evidence also depends on the record that it leads to.
            real = self.catalogue.canonical(api) if entry.alias_of else None
            behind = inputs.version(real.path, real.api) if real else ""
            if path not in self._loaded and behind != remembered[path][2]:
                entry = entry_of(*self.whole(path))
            self.entries[api] = entry
            if not faulty or faulty.isdisjoint((path, evidence_path(api))):
                self.remember[path] = (entry, inputs.version(path, api), behind)

    def real(self, entry: Entry) -> Entry:
        """The entry that an alias leads to. Any other, or an alias that dangles, is its own."""
        found = self.catalogue.canonical(entry.api) if entry.alias_of else None
        return self.entries[found.api] if found else entry

    def whole(self, path: str) -> tuple[Mapping, Evidence]:
        if path not in self._loaded and self._read(path) is None:
            raise CannotRun(f"{path} changed during the build. Build again.")
        return self._loaded[path]

    def _recalled(self, path: str, remembered: Any) -> Entry | None:
        if remembered is None:
            return None
        entry = Entry._make(remembered[0])
        return entry if remembered[1] == self.inputs.version(path, entry.api) else None

    def _read(self, path: str) -> Entry | None:
        mapping, findings = load_mapping(self.project, path)
        self._findings += findings
        if mapping is None:
            return None
        evidence = current_evidence(self.project, mapping)
        if evidence.problem and evidence.problem.path == evidence_path(mapping.api):
            self._findings.append(evidence.problem)
        self._loaded[path] = (mapping, evidence)
        return entry_of(mapping, evidence)


def _outline(entry: Entry, path: str) -> Mapping:
    """Enough of a mapping for the catalogue to follow aliases and notice repeats."""
    record = Record(entry.api, alias_of=entry.alias_of, state=entry.state)
    return Mapping(record, path, (), Category(entry.category))
