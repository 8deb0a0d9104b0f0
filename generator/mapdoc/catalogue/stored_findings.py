"""The faults that a record's stored evidence shows, so that lint needs no run to report them."""

from collections.abc import Iterator

from mapdoc.catalogue.evidence import stored_evidence
from mapdoc.catalogue.load import canonical_by_name, load_mapping
from mapdoc.catalogue.plan import plan_of
from mapdoc.catalogue.unexplained import unexplained_findings
from mapdoc.core.source import Source
from mapdoc.core.terminal import printable
from mapdoc.findings.finding import Finding
from mapdoc.observed.evidence import Evidence
from mapdoc.records.model import Record
from mapdoc.records.project import Project

_EXAMPLE_FAULTS = {
    "fails": ("verify/example-fails", "The stored run of this example fails"),
    "differs": ("verify/example-differs", "In the stored run, the halves differ"),
    "agrees": ("verify/caveat-gone", "In the stored run, the halves of this caveat agree"),
}


def stored_findings(project: Project, path: str) -> list[Finding]:
    """The record's unexplained differences and faulty examples, if its evidence is current."""
    mapping = load_mapping(project, path)[0]
    real = mapping and canonical_by_name(project, mapping)
    source = real and project.read(path)
    if not (mapping and real and source):
        return []
    evidence = stored_evidence(project, plan_of(mapping.api, real))
    examples = _example_findings(mapping.record, source, evidence)
    return [*unexplained_findings(mapping, source, evidence), *examples]


def _example_findings(record: Record, source: Source, evidence: Evidence) -> Iterator[Finding]:
    for offsets, runs, expected in (
        ([one.at for one in record.examples], evidence.examples, "agrees"),
        ([one.at for one in record.caveats], evidence.caveats, "differs"),
    ):
        for at, run in zip(offsets, runs, strict=False):
            if run and run.outcome != expected and run.outcome in _EXAMPLE_FAULTS:
                rule, fault = _EXAMPLE_FAULTS[run.outcome]
                results = f"torch: {run.torch_result}; Paddle: {run.paddle_result}"
                message = f"{fault} ({' '.join(results.split())}). Mend it and run `mapdoc verify`."
                yield source.finding(rule, at, printable(message), api=record.api)
