"""Gathering all that is known of an API: its mapping, evidence and forms for other releases."""

from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.load import canonical_by_name, packaged_project
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.resolved import Resolved
from mapdoc.catalogue.spellings import spellings_of
from mapdoc.conversion.samples import sample_conversion
from mapdoc.findings.finding import Unreadable
from mapdoc.observed.releases import stored_releases
from mapdoc.records.project import Project


def resolve_api(project: Project, mapping: Mapping, real: Mapping | None = None) -> Resolved:
    """Gather one API's mapping, its current evidence and its results on other releases.

    For an alias, pass the `real` record if it is at hand, since its file may be hard to find.
    """
    real = real or canonical_by_name(project, mapping) or mapping
    evidence = current_evidence(project, mapping, real)
    evidence = evidence._replace(asides=(*evidence.asides, *_mended(real)))
    owner = project.owner_of(real.api)
    paddle = owner.settings.frameworks.get("paddle", evidence.paddle_version)
    paddle = paddle or packaged_project().settings.frameworks["paddle"]
    try:
        releases = tuple(one for one in stored_releases(owner).torch_versions if one != paddle)
    except Unreadable as error:
        return Resolved(mapping, real, evidence._replace(problem=error.findings[0]), paddle)
    spellings = tuple(spellings_of(owner, real, one) for one in real.variants if releases)
    return Resolved(mapping, real, evidence, paddle, releases, spellings)


def _mended(real: Mapping) -> list[int]:
    """The indexes of the caveats that the plainest converted call already avoids.

    They do not count against the mapping.
    """
    if real.record.has_no_counterpart or not any(caveat.fix for caveat in real.caveats):
        return []
    calls = [sample_conversion(real.api, variant).fixed(real) for variant in real.variants]
    return [
        place
        for place, caveat in enumerate(real.caveats)
        if any(call.mends(caveat) for call in calls) and not caveat.is_aside
        if all(call.mends(caveat) or call.met[place] == "no" for call in calls)
    ]
