"""The list of evidence files that a run with other versions found unchanged.

Such a run leaves each of those files as it is, so that only real changes show in a diff.
"""

import json
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from mapdoc.core.files import write_atomically
from mapdoc.core.json_file import JsonFile
from mapdoc.core.source import Source
from mapdoc.observed.evidence import EVIDENCE_FORMAT, Evidence
from mapdoc.records.project import OBSERVED, Project

CONFIRMED = f"{OBSERVED}/_confirmed.json"
# The file's keys for the fields of `Versions`.
_NAMES = ("torch", "paddle", "numpy", "probes", "conversion")


class Versions(NamedTuple):
    torch_version: str
    paddle_version: str
    numpy_version: str
    probes: int
    conversion: str


Confirmations = dict[str, tuple[str, Versions]]
"""For each API: the digest of its evidence file, and the last versions that gave that evidence."""


def versions_of(evidence: Evidence) -> Versions:
    return Versions._make(getattr(evidence, name) for name in Versions._fields)


def with_versions(evidence: Evidence, versions: Versions) -> Evidence:
    return evidence._replace(**versions._asdict())


def file_digest(source: Source) -> str:
    """A digest of the file's text that ignores white space, such as line ends."""
    return sha256("".join(source.text.split()).encode()).hexdigest()[:12]


@lru_cache(maxsize=4)
def read_confirmations(project: Project) -> Confirmations:
    """The project's confirmations, or none if it has no such file. Raises `Unreadable`."""
    source = project.read(CONFIRMED)
    if source is None:
        return {}
    file = JsonFile(source, "Delete it; `mapdoc verify` writes it again.", "format/evidence")
    found: Confirmations = {}
    try:
        for run in file.entries["runs"]:
            torch, paddle, numpy = (str(run[name]) for name in _NAMES[:3])
            conversion = str(run.get("conversion", ""))
            versions = Versions(torch, paddle, numpy, int(run["probes"]), conversion)
            found |= {api: (digest, versions) for api, digest in run["unchanged"].items()}
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise file.refusal("`runs` is missing or wrong.", "runs") from None
    return found


def write_confirmations(project: Project, confirmations: Confirmations) -> None:
    by_versions: dict[Versions, dict[str, str]] = {}
    for api, (digest, versions) in sorted(confirmations.items()):
        by_versions.setdefault(versions, {})[api] = digest
    runs = [
        {**dict(zip(_NAMES, versions, strict=True)), "unchanged": by_versions[versions]}
        for versions in sorted(by_versions)
    ]
    if runs:
        text = json.dumps({"format": EVIDENCE_FORMAT, "runs": runs}, indent=1)
        write_atomically(project.file(CONFIRMED), f"{text}\n")
    else:
        project.file(CONFIRMED).unlink(missing_ok=True)
    read_confirmations.cache_clear()
