"""What the worker does for one spelling: look up its names, probe it, or else run its examples."""

from functools import partial
from typing import Any

from mapdoc.calls.syntax import dotted_name, nodes_of
from mapdoc.catalogue.mapping import Variant
from mapdoc.conversion.features import CALL, NAME
from mapdoc.conversion.samples import sample_conversion
from mapdoc.records.naming import is_method, library_of, namespace_of
from mapdoc.running.examples import run_example
from mapdoc.running.execution import resolve
from mapdoc.running.isolation import Journal, isolated
from mapdoc.verify.job import ConvertedExample, Job
from mapdoc.verify.probes.probing import probe
from mapdoc.verify.probes.runner import PROBE_SHARE, import_failure, preload
from mapdoc.verify.probes.torch_samples import load_samples
from mapdoc.verify.releases.probes import UNKNOWN_SPELLING, FeatureSearch, Seen


def run_job(task: tuple[Job, Variant, list[ConvertedExample]], seconds: float, root: str) -> Seen:
    job, variant, examples = task
    plan, seen = job.plan, _look_up(job.plan.api, variant)
    libraries = [name for name in [library_of(plan.api)] if name != "torch"]
    if seen.get(CALL) or any(import_failure(name, seconds) for name in libraries):
        return seen

    def search(samples: Any, journal: Journal) -> Seen:
        probe(job, libraries, samples, journal, partial(FeatureSearch, seen))
        return seen

    if plan.probed:
        preload(plan.api)
        seen = isolated(partial(search, load_samples(root)), seconds * PROBE_SHARE)
    for halves, features, words, is_verified in () if CALL in seen else examples:
        run = isolated(partial(run_example, plan, job.traits, libraries, halves), seconds)
        failure = f"{halves.paddle.splitlines()[-1]}: {run.paddle}"
        # The example's other calls may be at fault, unless the error names a part of this one.
        unknown = UNKNOWN_SPELLING.search(run.paddle)
        if run.outcome == "agrees":
            seen |= dict.fromkeys(features, "")
        elif unknown and unknown[2] in words:
            seen = dict.fromkeys(features & {unknown[2], f"{unknown[2]}="}, failure) | seen
        elif (unknown and unknown[1] in words) or (is_verified and run.outcome == "differs"):
            seen = dict.fromkeys(features, failure) | seen
    return seen


def _exists(name: str) -> bool:
    """`paddle.newaxis` is None."""
    return resolve(name) is not None or hasattr(resolve(namespace_of(name)), name.split(".")[-1])


def _look_up(api: str, variant: Variant) -> Seen:
    """A name that is absent is a failure even where nothing can be run, as on a GPU."""
    code, target = sample_conversion(api, variant).conversion.code or "", variant.section.paddle
    names = {name for name in map(dotted_name, nodes_of(code)) if name.startswith("paddle.")}
    if absent := [name for name in sorted(names) if not _exists(name)]:
        return dict.fromkeys((NAME, CALL), f"there is no {absent[-1]}")
    if target and library_of(target.api) == "paddle" and _exists(target.api):
        return {NAME: ""}
    # An instance may have attributes that its class lacks, but no such methods.
    has_class = target and is_method(target.api) and resolve(namespace_of(target.api))
    if target and has_class and variant.paddle and not variant.section.recipe:
        return dict.fromkeys((NAME, CALL), f"there is no {target.api}")
    return {}
