"""Sending the recorded samples to workers, as one job for each API at each place."""

import ast
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mapdoc.calls.syntax import dotted_name
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.plan import plan_of, reason_not_to_call
from mapdoc.catalogue.release_choice import chosen_release
from mapdoc.catalogue.release_target import ReleaseTarget
from mapdoc.catalogue.resolved import Resolved
from mapdoc.catalogue.traits import traits_of
from mapdoc.core.errors import CannotRun
from mapdoc.core.progress import progress
from mapdoc.observed.differences import ExampleRun
from mapdoc.reading.reference import Reference
from mapdoc.records.fields import Text
from mapdoc.running.pool import Pool
from mapdoc.trace.jobs import Found, Job
from mapdoc.trace.log import Entry, LaterRead, Sample, SharedAspect, Skipped, UsedResult
from mapdoc.views.traced import SkipReason

# Each worker holds both frameworks, and so takes half a gigabyte.
_MOST_WORKERS = 2
_SECONDS_FOR_A_CALL = 20


class Replayed(NamedTuple):
    found: list[Found]
    samples: dict[int, Sample]
    """The samples that were compared, by number."""
    skipped: list[Skipped]
    versions: dict[str, str]
    release: str | None = None
    """The release of Paddle that the calls were written for, as in `Reference.release`."""


def replay(python: str, reference: Reference, entries: list[Entry], folder: Path) -> Replayed:
    """Replay the samples in `entries`. After Ctrl-C, return what was found so far."""
    samples = {one.number: one for one in entries if isinstance(one, Sample)}
    done = Replayed([], {}, [one for one in entries if isinstance(one, Skipped)], {})
    places, later_reads, used_results = defaultdict(list), defaultdict(list), defaultdict(list)
    for sample in samples.values():
        places[sample.site, sample.api].append(sample)
    for entry in entries:
        if isinstance(entry, LaterRead):
            later_reads[entry.number].append(entry.aspect)
        elif isinstance(entry, UsedResult):
            used_results[entry.number].append(entry.at)
    waiting = {}
    for place, own in places.items():
        if reason := _reason_to_skip(reference, own[0].api):
            done.skipped.append(Skipped(*place, reason))
        else:
            waiting[place] = own
    if waiting:
        size = min(_MOST_WORKERS, os.cpu_count() or 1, 1 + len(waiting) // 10)
        pool = Pool(python, "mapdoc.trace.worker", size, _SECONDS_FOR_A_CALL, folder)
        with suppress(KeyboardInterrupt), pool:
            done.versions.update(pool.versions)
            done = done._replace(release=_release_for(reference, pool.versions["paddle"]))
            jobs = (
                _job(reference, done.release, own, later_reads, used_results)
                for own in waiting.values()
            )
            answers = zip([*waiting], pool.threads.map(pool.ask, jobs), strict=True)
            for place, answer in progress(answers, "Replaying", len(waiting)):
                skipped = [("failed", answer["error"])] if "error" in answer else answer["skipped"]
                done.skipped.extend(Skipped(*place, *why) for why in skipped)
                done.found.extend(Found(*found) for found in answer.get("found", ()))
                done.samples.update({at: samples[at] for at in answer.get("replayed", ())})
                del waiting[place]
    done.skipped.extend(Skipped(*place, "stopped") for place in waiting)
    return done


def _release_for(reference: Reference, installed: str) -> str | None:
    """The release that `--paddle` would choose for the installed one."""
    try:
        return chosen_release(reference.project, installed)
    except CannotRun:  # It is older than any measured one, or a development build (0.0.0).
        return None


def _reason_to_skip(reference: Reference, api: str) -> SkipReason | None:
    if (resolved := reference.name(api).resolved) is None:
        return "no-record"
    real = resolved.real
    if real.record.has_no_counterpart:
        return "no-conversion"
    is_unsafe = reason_not_to_call(traits_of(real.api), has_inputs=True)
    return "side-effects" if is_unsafe or plan_of(real.api, real).need else None


def _job(
    reference: Reference,
    release: str | None,
    samples: list[Sample],
    later_reads: dict[int, list[SharedAspect]],
    used_results: dict[int, list[int | None]],
) -> Job:
    known = {name: reference.name(name).resolved for one in samples for name in _names_in(one)}
    mappings: dict[str, Mapping] = {}
    for_release: dict[str, ReleaseTarget] = {}
    examples: dict[tuple[str, int], ExampleRun | None] = {}
    for name, resolved in known.items():
        if resolved:
            resolved = _without_returns(resolved).asked_for(release)
            mappings[name] = mappings[resolved.real.api] = real = resolved.real
            if resolved.release:
                for_release[real.api] = resolved.release_target
            examples |= {(real.api, at): one.run for at, one in enumerate(resolved.caveats)}
    api = mappings[samples[0].api].api
    return Job(
        samples,
        {one.number: later_reads[one.number] for one in samples},
        {one.number: used_results[one.number] for one in samples},
        mappings,
        for_release,
        examples,
        traits_of(api),
        returns_differ=returns_note(reference, api) is not None,
    )


def returns_note(reference: Reference, api: str) -> Text | None:
    """The record's note on the API's result, if the record says that the result differs."""
    resolved = reference.name(api).resolved
    results = (variant.section.returns for variant in resolved.real.variants) if resolved else ()
    return next((one.note for one in results if one and one.action), None)


def _names_in(sample: Sample) -> Iterator[str]:
    yield sample.api
    nodes = list(ast.walk(ast.parse(sample.call)))
    owners = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    names = (dotted_name(node) for node in nodes if node not in owners)
    yield from (name for name in names if name.startswith("torch"))


def _without_returns(resolved: Resolved) -> Resolved:
    """The API without its sections' `returns`, which would make the converter refuse the call."""

    def plain(variant: Variant) -> Variant:
        return variant._replace(section=variant.section._replace(returns=None))

    real = resolved.real._replace(variants=tuple(map(plain, resolved.real.variants)))
    spellings = (
        [one._replace(variant=plain(one.variant)) for one in each] for each in resolved.spellings
    )
    return resolved._replace(real=real, spellings=tuple(spellings))
