"""Growing a scratch copy of the catalogue by renamed copies of its own records.

The third copy of `torch.abs` is `torch.absv3`, mapped to `paddle.absv3`. It has the notes, examples
and evidence of its model and a line in the snapshot, so every command works as hard on it. No
framework has such an API: the evidence is relabelled, and must never leave the scratch folder.
"""

import json
import re
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import Catalogue, load_catalogue
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import plan_of
from mapdoc.observed.evidence import evidence_path
from mapdoc.observed.listing import listing_path, listing_text
from mapdoc.observed.snapshot import load_snapshot
from mapdoc.records.naming import library_of, record_path, slugs
from mapdoc.records.project import Project
from mapdoc.sync.changes import apis_named_in


def grow(root: Path, size: int) -> None:
    """Add copies to the project at `root` until it has `size` records."""
    project = Project(root)
    models = load_catalogue(project)
    wanted = islice(_copies(models), max(size - len(models.mappings), 0))
    copies = {_renamed(model.api, tag): (model, tag) for model, tag in wanted}
    for api, stem in slugs(copies).items():
        model, tag = copies[api]
        text = project.file(model.path).read_text(encoding="utf-8")
        project.file(record_path(stem)).write_text(_copy_of(text, model, tag), encoding="utf-8")
    grown = load_catalogue(project)
    old_names = {}
    for api, (model, _) in copies.items():
        _copy_evidence(project, _fingerprint(models, model.api), model.api, grown, api)
        names = (apis_named_in(mapping.record) for mapping in (grown.mappings[api], model))
        old_names.update(zip(*names, strict=False))
    _extend_snapshot(project, old_names)


def _copies(models: Catalogue) -> Iterator[tuple[Mapping, str]]:
    """Shuffled, so that a last, partial round is a fair sample. Aliases follow their records."""
    families = [
        [api, *models.aliases.get(api, ())]
        for api, mapping in models.mappings.items()
        if not mapping.record.alias_of
    ]
    Random(0).shuffle(families)
    for number in count(1):
        yield from ((models.mappings[api], f"v{number}") for family in families for api in family)


def _renamed(api: str, tag: str) -> str:
    """The tag goes before the `_` that marks an API as in-place."""
    stem = api.rstrip("_")
    return stem + tag + api[len(stem) :]


def _copy_of(text: str, model: Mapping, tag: str) -> str:
    words = {name.rpartition(".")[2] for name in (model.api, model.record.alias_of) if name}
    # Not where the word is a namespace too, as the first `fft` of `torch.fft.fft` is.
    text = re.sub(rf"\.({'|'.join(words)})\b(?!\.\w)", lambda word: _renamed(word[0], tag), text)
    return re.sub(r"(?m)^number:.*\n", "", text)


def _fingerprint(catalogue: Catalogue, api: str) -> str:
    real = catalogue.canonical(api)
    return fingerprint(plan_of(api, real)) if real else "none"


def _copy_evidence(project: Project, old: str, model: str, grown: Catalogue, api: str) -> None:
    """Evidence that is stale for the model stays stale for the copy."""
    if source := project.read(evidence_path(model)):
        text = source.text.replace(old, _fingerprint(grown, api))
        text = text.replace(f'"{model}"', f'"{api}"')
        project.file(evidence_path(api)).write_text(text, encoding="utf-8")


def _extend_snapshot(project: Project, old_names: dict[str, str]) -> None:
    snapshot = load_snapshot(project)
    for framework, listing in snapshot.listings.items():
        entries = [json.loads(line) for line in listing.lines.values()]
        entries += [
            {"api": new, "same_as": old}
            for new, old in old_names.items()
            if new != old and library_of(new) == framework and snapshot.usable(old)
        ]
        text = listing_text(framework, listing.version, entries)
        project.file(listing_path(framework)).write_text(text, encoding="utf-8")
