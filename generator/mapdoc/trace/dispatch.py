"""Sending the recorded samples to workers, as one job for each API at each place."""

import ast
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mapdoc.calls.syntax import dotted_name
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import plan_of, reason_not_to_call
from mapdoc.catalogue.traits import traits_of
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
    jobs = {}
    for place, own in places.items():
        if reason := _reason_to_skip(reference, own[0].api):
            done.skipped.append(Skipped(*place, reason))
        else:
            jobs[place] = _job(reference, own, later_reads, used_results)
    if jobs:
        size = min(_MOST_WORKERS, os.cpu_count() or 1, 1 + len(jobs) // 10)
        pool = Pool(python, "mapdoc.trace.worker", size, _SECONDS_FOR_A_CALL, folder)
        with suppress(KeyboardInterrupt), pool:
            done.versions.update(pool.versions)
            answers = zip([*jobs], pool.threads.map(pool.ask, [*jobs.values()]), strict=True)
            for place, answer in progress(answers, "Replaying", len(jobs)):
                skipped = [("failed", answer["error"])] if "error" in answer else answer["skipped"]
                done.skipped.extend(Skipped(*place, *why) for why in skipped)
                done.found.extend(Found(*found) for found in answer.get("found", ()))
                done.samples.update({at: samples[at] for at in answer.get("replayed", ())})
                del jobs[place]
    done.skipped.extend(Skipped(*place, "stopped") for place in jobs)
    return done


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
    samples: list[Sample],
    later_reads: dict[int, list[SharedAspect]],
    used_results: dict[int, list[int | None]],
) -> Job:
    known = {name: reference.name(name).resolved for one in samples for name in _names_in(one)}
    mappings: dict[str, Mapping] = {}
    examples: dict[tuple[str, int], ExampleRun | None] = {}
    for name, resolved in known.items():
        if resolved:
            real = resolved.real
            mappings[name] = mappings[real.api] = _without_returns(real)
            examples |= {(real.api, at): one.run for at, one in enumerate(resolved.caveats)}
    api = mappings[samples[0].api].api
    return Job(
        samples,
        {one.number: later_reads[one.number] for one in samples},
        {one.number: used_results[one.number] for one in samples},
        mappings,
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


def _without_returns(real: Mapping) -> Mapping:
    """The mapping without its `returns`, which would make the converter refuse the call."""
    variants = (one._replace(section=one.section._replace(returns=None)) for one in real.variants)
    return real._replace(variants=tuple(variants))
