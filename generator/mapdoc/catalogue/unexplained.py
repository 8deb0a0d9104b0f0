"""Findings for measured differences that no caveat explains. Several commands share them."""

from mapdoc.catalogue.evidence import stored_evidence
from mapdoc.catalogue.load import canonical_by_name, load_mapping
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import plan_of
from mapdoc.core.source import Source
from mapdoc.core.terminal import printable
from mapdoc.findings.finding import Finding
from mapdoc.observed.differences import Difference
from mapdoc.observed.evidence import UNEXPLAINED, Evidence
from mapdoc.records.project import Project


def stored_findings(project: Project, path: str) -> list[Finding]:
    """Of the record in that file, if its evidence is current."""
    mapping = load_mapping(project, path)[0]
    real = mapping and canonical_by_name(project, mapping)
    source = real and project.read(path)
    if not (mapping and real and source):
        return []
    evidence = stored_evidence(project, plan_of(mapping.api, real))
    return unexplained_findings(mapping, source, evidence)


def unexplained_findings(mapping: Mapping, source: Source, evidence: Evidence) -> list[Finding]:
    main = mapping.record.main
    at = main.paddle.at if main.paddle else 0
    return [
        source.finding(UNEXPLAINED, at, _message(found, mapping), api=mapping.api)
        for found in evidence.unexplained
    ]


def _message(found: Difference, mapping: Mapping) -> str:
    what = "gives other gradients" if found.inputs == "gradient" else "gives other values"
    call = "An everyday call" if found.everyday else "A call"
    data = "" if found.inputs in ("ordinary", "gradient") else f" on {found.inputs} input"
    hints = [f"`inputs: [{found.inputs}]`"] * (found.inputs != "ordinary")
    hints += [f"an `if` (the call passes {', '.join(found.passed)})"] * bool(found.passed)
    owner = f" to `{mapping.record.alias_of}`" if mapping.record.alias_of else ""
    return printable(
        f"{call}{data} {'crashes' if found.effect == 'crash' else what} in Paddle, and no caveat "
        f"covers it: `{found.torch_code}` gives {found.torch_result}, but `{found.paddle_code}` "
        f"{'' if found.effect == 'crash' else 'gives '}{found.paddle_result}. Mend the mapping, or "
        f"add a caveat{owner} with this example{' and ' * bool(hints)}{' or '.join(hints)}."
    )
