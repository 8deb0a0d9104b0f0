"""Turning the recording and the replay's results into the data of the report."""

import os
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from mapdoc.catalogue.load import packaged_project
from mapdoc.conversion.fixes import combined
from mapdoc.reading.reference import Reference
from mapdoc.reading.uses import Edit
from mapdoc.records.model import Caveat
from mapdoc.trace.dispatch import Replayed, returns_note
from mapdoc.trace.edits import TracedFile, real_name
from mapdoc.trace.log import Aspect, LaterRead, Site
from mapdoc.trace.recording import Recording
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, prose
from mapdoc.views.traced import Measured, NotReplayed, Run, SkipReason


def run_of(recording: Recording, replayed: Replayed, reference: Reference, phrases: Phrases) -> Run:
    skipped: dict[tuple[str, SkipReason, str], dict[str, None]] = defaultdict(dict)
    for site, api, reason, detail in replayed.skipped:
        skipped[reference.name(api).api, reason, detail][_shown(site)] = None
    remarks: Any = {entry for entry in recording.entries if isinstance(entry, str)}
    samples = replayed.samples.values()
    chosen = {**packaged_project().settings.frameworks, **reference.project.settings.frameworks}
    expected = {library: version.partition("+")[0] for library, version in chosen.items()}
    distinct = {
        (one.use.place, one.use.api, one.effect, one.note): one
        for one in _differences(recording, replayed, reference, phrases)
    }
    return Run(
        [*distinct.values()],
        [NotReplayed(*key, [*places]) for key, places in skipped.items()],
        recording.calls,
        len(samples),
        len({sample.site for sample in samples}),
        sum(sample.is_cut for sample in samples),
        recording.ending,
        recording.status,
        {
            library: (found, expected[library])
            for library, found in replayed.versions.items()
            if expected.get(library, found) != found
        },
        reference.release or expected["paddle"],
        frozenset(remarks if recording.calls else {"no-torch", *remarks}),
    )


def _differences(
    recording: Recording, replayed: Replayed, reference: Reference, phrases: Phrases
) -> Iterator[Measured]:
    reads = (one for one in recording.entries if isinstance(one, LaterRead))
    read_at: dict[tuple[int, Aspect], Site] = {one[:2]: one.read_at for one in reads}
    file_at = cache(lambda path: TracedFile(reference, path, [*replayed.samples.values()]))
    for found in replayed.found:
        sample, resolved = replayed.samples[found.number], reference.name(found.api).resolved
        assert resolved
        real = resolved.real
        built = (*sample.inner, (sample.api, sample.site))
        sites = [site for name, site in built if real_name(reference, name) == real.api]
        # The cause may also lie with a dtype among the arguments, which has no site of its own.
        has_site = found.nth < len(sites)
        site = sites[found.nth] if has_site else sample.site
        api = real.api if has_site else real_name(reference, sample.api)
        fixes = combined(filter(None, (real.caveats[at].fix for at in found.fixes)))
        use = file_at(site.path).use_at(site, api, fixes, _short(site.path))
        replaces_text = bool(found.paddle and use.paddle and has_site)
        shims = tuple(shim for shim in real.shims if shim.name in found.shims)
        caveat = Caveat() if found.caveat is None else real.caveats[found.caveat]
        declared = returns_note(reference, real.api) if found.effect == "form" else None
        note = prose(caveat.note if found.caveat is not None else declared, phrases.language)
        if note is None and found.lacking_dtype:
            note = Prose(phrases("scan.lacking-dtype", dtype=found.lacking_dtype))
        other_name = read_at.get((found.number, found.aspect))
        used_at = other_name or sample.used_at
        yield Measured(
            use,
            found.effect,
            tuple(found.parts),
            found.torch_result,
            found.paddle_result,
            note,
            Edit(use.paddle, use.shims) if replaces_text else Edit(found.paddle, shims),
            replaces_text,
            caveat.remedy,
            used_at and _shown(used_at),
            found.script,
        )


def _shown(site: Site) -> str:
    return str(site._replace(path=_short(site.path)))


def _short(path: str) -> str:
    return path.removeprefix(os.getcwd().rstrip(os.sep) + os.sep)
