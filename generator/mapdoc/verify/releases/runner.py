"""What the worker does to test one way of writing a call on another release of Paddle.

It looks up the Paddle names and probes the call, or runs the examples if no probe tried it.
"""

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
from mapdoc.verify.job import SpellingJob
from mapdoc.verify.probes.probing import probe
from mapdoc.verify.probes.runner import PROBE_SHARE, import_failure, other_libraries, preload
from mapdoc.verify.probes.torch_samples import load_samples
from mapdoc.verify.releases.probes import UNKNOWN_SPELLING, FeatureSearch, Outcomes


def run_job(task: SpellingJob, seconds: float, root: str) -> dict[str, Outcomes]:
    job, plan = task.job, task.job.plan
    outcomes = _look_up(plan.api, task.variant)
    libraries = other_libraries(plan.api, [task.variant])
    if outcomes.get(CALL) or any(import_failure(name, seconds) for name in libraries):
        return {"outcomes": outcomes}

    def search(samples: Any, journal: Journal) -> Outcomes:
        probe(job, libraries, samples, journal, partial(FeatureSearch, outcomes))
        return outcomes

    if plan.probed:
        preload(plan.api)
        limit = seconds if libraries else seconds * PROBE_SHARE
        outcomes = isolated(partial(search, load_samples(root)), limit)
    if CALL not in outcomes:
        outcomes = _run_examples(task, libraries, seconds) | outcomes
    elif not outcomes[CALL]:
        decisive = task._replace(examples=[one for one in task.examples if one.is_decisive])
        results = _run_examples(decisive, libraries, seconds)
        outcomes |= {feature: failure for feature, failure in results.items() if failure}
    return {"outcomes": outcomes}


def _run_examples(task: SpellingJob, libraries: list[str], seconds: float) -> Outcomes:
    """Run the converted examples, and say for each feature of their calls whether it works.

    A failure is blamed on the features that no agreeing example has, or on all if there are none.
    That of a decisive example is always blamed on all its features.
    """
    job, agreed, failures = task.job, set[str](), []
    decided: Outcomes = {}
    for halves, features, words, is_verified, is_decisive in task.examples:
        run = isolated(partial(run_example, job.plan, job.traits, libraries, halves), seconds)
        failure = f"{halves.paddle.splitlines()[-1]}: {run.paddle}"
        # The example's other calls may be at fault, unless the error names a part of this one.
        unknown = UNKNOWN_SPELLING.search(run.paddle)
        if run.outcome == "agrees":
            agreed |= features
        elif is_decisive:
            decided |= dict.fromkeys(features, failure)
        elif unknown and (keyword := unknown["keyword"]) in words:
            failures.append((features & {keyword, f"{keyword}="} or features, failure))
        elif (unknown and unknown["name"] in words) or (is_verified and run.outcome == "differs"):
            failures.append((features, failure))
    outcomes = dict.fromkeys(agreed, "")
    for features, failure in failures:
        outcomes |= dict.fromkeys(features - agreed or features, failure)
    return outcomes | decided


def _look_up(api: str, variant: Variant) -> Outcomes:
    """Check that the Paddle names in the converted call exist in this release.

    This runs no call, so it also finds failures in APIs that need a GPU.
    """
    outcomes, target = {}, variant.section.paddle
    if target and library_of(target.api) == "paddle":
        if _exists(target.api):
            outcomes[NAME] = ""
        # An object may have attributes that its class lacks, and its class may have another name.
        elif not is_method(target.api) or (variant.paddle and _exists(namespace_of(target.api))):
            lacking = (NAME,) if variant.section.recipe else (NAME, CALL)
            outcomes = dict.fromkeys(lacking, f"there is no {target.api}")
    code = sample_conversion(api, variant).conversion.code or ""
    names = {name for name in map(dotted_name, nodes_of(code)) if name.startswith("paddle.")}
    if absent := [name for name in names if not _exists(name)]:
        outcomes[CALL] = f"there is no {max(absent)}"
    return outcomes


def _exists(name: str) -> bool:
    """Whether Paddle has the name, even with the value None, as `paddle.newaxis` does."""
    return resolve(name) is not None or hasattr(resolve(namespace_of(name)), name.split(".")[-1])
