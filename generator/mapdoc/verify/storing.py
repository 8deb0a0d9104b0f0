"""Writing a run's evidence, and only where it says something new."""

from contextlib import suppress

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.plan import RunPlan
from mapdoc.core.files import write_atomically
from mapdoc.findings.finding import Unreadable
from mapdoc.observed.confirmed import (
    Confirmations,
    file_digest,
    read_confirmations,
    versions_of,
    with_versions,
    write_confirmations,
)
from mapdoc.observed.evidence import Evidence, dump_evidence, evidence_path, parse_evidence
from mapdoc.records.project import Project


class EvidenceStore:
    """Writes evidence files. Use it in a `with` block.

    The block's end saves the list of files that a run with other versions found unchanged.
    """

    def __init__(self, project: Project) -> None:
        self._project = project
        self._confirmations: Confirmations = {}
        with suppress(Unreadable):
            self._confirmations |= read_confirmations(project)

    def __enter__(self) -> "EvidenceStore":
        return self

    def __exit__(self, *_: object) -> None:
        project, entries = self._project, self._confirmations.items()
        kept = {api: entry for api, entry in entries if self._has_file(api)}
        write_confirmations(project, kept)

    def put(self, plan: RunPlan, evidence: Evidence) -> None:
        """Write the evidence file, unless only its versions would change.

        In that case the file is listed as confirmed for the new versions.
        """
        api, path, digest = plan.api, evidence_path(plan.api), fingerprint(plan)
        self._confirmations.pop(api, None)
        with suppress(Unreadable):
            if source := self._project.read(path):
                before, now = versions_of(parse_evidence(source)[1]), versions_of(evidence)
                as_before = dump_evidence(api, digest, with_versions(evidence, before))
                if before != now and as_before.split() == source.text.split():
                    self._confirmations[api] = file_digest(source), now
                    return
        write_atomically(self._project.file(path), dump_evidence(api, digest, evidence))

    def _has_file(self, api: str) -> bool:
        with suppress(Unreadable):
            return self._project.file(evidence_path(api)).exists()
        return False
