"""A project's records for the site. Only those that changed since the last build are read."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.evidence import recipe_sources
from mapdoc.catalogue.load import Catalogue, load_mapping
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.remedies import remedy_of
from mapdoc.conversion.scripts import converted_setup
from mapdoc.core.errors import CannotRun
from mapdoc.core.progress import progress
from mapdoc.core.stamps import digest
from mapdoc.findings.finding import Finding
from mapdoc.observed.evidence import evidence_path
from mapdoc.records.model import Record
from mapdoc.records.project import Project
from mapdoc.views.addresses import Addresses
from mapdoc.views.calls import plainest_calls
from mapdoc.views.data import api_data
from mapdoc.views.linked import resolve_with_links
from mapdoc.views.phrases import Phrases
from mapdoc.website.inputs import Inputs
from mapdoc.website.summary import Summary, summary_of


class CachedRecord(NamedTuple):
    """What a build derived from one record, kept so that the next need not read the record."""

    summary: Summary
    row_version: str
    """A digest of `summary`, less the fields that only search uses."""
    downloads: dict[str, bytes]
    """Its entry of `data/mappings.json`, by language."""
    own_version: str
    """A string that changes whenever the record's file or its evidence does."""
    others: Sequence[str]
    """The APIs whose records affect this one's page, such as those that its examples use."""
    others_version: str
    """A string that changes whenever the records of `others`, or this API's URL, do."""


class SiteRecords:
    """A project's records as the site needs them, with a `Summary` of each.

    `remembered` is the last build's `cacheable`. A record that has not changed since is not read,
    so `catalogue` holds only a stand-in for it. `resolved` gives the whole record.
    """

    def __init__(
        self,
        project: Project,
        inputs: Inputs,
        remembered: dict[str, CachedRecord],
        phrases: Sequence[Phrases],
    ) -> None:
        self.project, self.inputs, self._phrases = project, inputs, phrases
        self._loaded: dict[str, Mapping | None] = {}
        self._resolved: dict[str, Resolved] = {}
        self._findings: list[Finding] = []
        recalled, outlines = {}, []
        for path in progress(inputs.records, "Reading records", len(inputs.records)):
            entry = remembered.get(path)
            if entry and entry.own_version == inputs.version(path, entry.summary.api):
                recalled[path] = entry
                outlines.append(_outline(entry.summary, path))
            elif mapping := self._load(path):
                outlines.append(mapping)
        self.catalogue = Catalogue(outlines, self._findings)
        self.addresses = Addresses(self.catalogue.mappings)
        self.by_api: dict[str, CachedRecord] = {}
        for api, outline in self.catalogue.mappings.items():
            entry = recalled.get(outline.path)
            if entry is None or entry.others_version != self._others_version(outline, entry.others):
                entry = self._derive(outline)
            self.by_api[api] = entry
        self.summaries = {api: entry.summary for api, entry in self.by_api.items()}

    @property
    def cacheable(self) -> dict[str, CachedRecord]:
        """The entries to cache for the next build, by path.

        A faulty file is left out, so that every build reports it.
        """
        faulty = {finding.path for finding in self.catalogue.problems}
        return {
            outline.path: self.by_api[api]
            for api, outline in self.catalogue.mappings.items()
            if not faulty or faulty.isdisjoint((outline.path, evidence_path(api)))
        }

    def resolved(self, api: str) -> Resolved:
        """The whole record of an API, with its evidence. It is read on first use."""
        if api not in self._resolved:
            outline = self.catalogue.mappings[api]
            mapping = self._load(outline.path)
            real = self._load((self.catalogue.canonical(api) or outline).path)
            if mapping is None or real is None:
                raise CannotRun(f"{outline.path} changed during the build. Build again.")
            self._resolved[api] = resolve_with_links(self.project, mapping, real)
        return self._resolved[api]

    def _load(self, path: str) -> Mapping | None:
        if path not in self._loaded:
            self._loaded[path], findings = load_mapping(self.project, path)
            self._findings += findings
        return self._loaded[path]

    def _derive(self, outline: Mapping) -> CachedRecord:
        """Compute a record's summary and downloads, and find the records that they depend on."""
        api = outline.api
        resolved = self.resolved(api)
        others = {api, *recipe_sources(resolved.real)}
        if (problem := resolved.evidence.problem) and problem.path == evidence_path(api):
            self.catalogue.problems.append(problem)
        # Scripts and remedies are converted by the packaged records, which may be this project's.
        for example in resolved.real.record.all_examples:
            others |= converted_setup(example.setup or "").apis
        remedies = (remedy_of(resolved.real, each.caveat) for each in resolved.caveats)
        others.update(*(remedy.apis for remedy in remedies if remedy))
        call, url = plainest_calls(resolved)[0], self.addresses.url(api)
        downloads = {
            phrases.language: compact_json(api_data(resolved, call, url, phrases))
            for phrases in self._phrases
        }
        own, used = self.inputs.version(outline.path, api), sorted(others)
        version = self._others_version(outline, used)
        summary = summary_of(resolved)
        row_version = digest(summary._replace(parameters=(), notes=(), paddle_names=(), errors=()))
        return CachedRecord(summary, row_version, downloads, own, used, version)

    def _others_version(self, outline: Mapping, others: Sequence[str]) -> str:
        reals = filter(None, map(self.catalogue.canonical, others))
        versions = (self.inputs.version(real.path, real.api) for real in reals)
        return " ".join([self.addresses.url(outline.api), *versions])


def compact_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _outline(summary: Summary, path: str) -> Mapping:
    """A stand-in for an unread record: enough for `Catalogue` to follow aliases and see repeats."""
    record = Record(summary.api, alias_of=summary.alias_of, state=summary.state)
    return Mapping(record, path, (), Category(summary.category), ())
