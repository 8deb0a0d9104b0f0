"""Probing one record: each of its sections, starting from the calls known for its API."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from mapdoc.catalogue.mapping import Variant
from mapdoc.catalogue.plan import own_calls, probe_of, reason_not_to_call
from mapdoc.records.naming import library_of
from mapdoc.running.execution import namespace, resolve, with_shims
from mapdoc.running.isolation import Journal
from mapdoc.running.trials import Trials
from mapdoc.running.values import Failure
from mapdoc.verify.job import Job
from mapdoc.verify.probes.first_calls import read_call
from mapdoc.verify.probes.observations import Observations
from mapdoc.verify.probes.search import Search
from mapdoc.verify.probes.torch_samples import Samples, samples_for


def probe(
    job: Job,
    libraries: list[str],
    samples: Samples,
    journal: Journal,
    search: Callable[[Trials, Observations], Search] = Search,
) -> dict[str, Any]:
    plan, traits, found = job.plan, job.traits, Observations()
    api, own = plan.real.api, own_calls(plan.real)
    modules = with_shims(namespace("paddle", libraries), plan.real.shims)
    given = []
    for code in job.calls:
        call = journal.step(f"call {code}", partial(read_call, api, code))
        if isinstance(call, Failure):
            found.faults.append(f"In `probe.calls`, `{code}` {call.text}")
        else:
            given.append(call)
    sampled = samples_for(plan.api, traits, samples) or samples_for(api, traits, samples)
    for variant in plan.probed:
        if reason := reason_not_to_call(traits, bool(own or probe_of(variant).inputs)):
            found.obstacles[f"Not called: {reason}."] = ""
        elif invented := _invented_parameters(api, variant):
            found.faults += [f"`{api}` has no parameter `{name}`" for name in invented]
        else:
            trials = Trials(plan.api, plan.real, variant, traits, modules, journal)
            search(trials, found).run(given, sampled)
            found.obstacles |= trials.refusals | trials.rejections
    # Gradients come last, so a search that crashes cut short cannot say that there are none.
    found.is_differentiable |= journal.is_exhausted
    return found.answer()


def _invented_parameters(api: str, variant: Variant) -> list[str]:
    """For an API outside torch itself, the parameters that the record names but the API lacks.

    Lint does this check for torch's own APIs. Probes would miss them, because a call by position
    works whatever the name is.
    """
    if library_of(api) == "torch" or variant.torch is None:
        return []
    try:
        real = inspect.signature(resolve(api)).parameters
    except (TypeError, ValueError):
        return []
    if any(item.kind in (item.VAR_KEYWORD, item.POSITIONAL_ONLY) for item in real.values()):
        return []
    named = variant.torch.parameters.items()
    return [
        name for name, item in named if item.kind in ("positional", "keyword") and name not in real
    ]
