"""What the worker does for `verify`: run a record's examples, remedies and probes, or a guide."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from typing import Any

from mapdoc.catalogue.mapping import Variant
from mapdoc.catalogue.plan import Halves, halves_of_caveat
from mapdoc.records.naming import library_of
from mapdoc.running.examples import run_example, run_script
from mapdoc.running.isolation import isolated
from mapdoc.running.values import failure
from mapdoc.running.watching import Watched, watch
from mapdoc.verify.job import Job
from mapdoc.verify.probes.probing import probe
from mapdoc.verify.probes.torch_samples import load_samples

# A probe takes a millisecond, so it gets only this share of an example's time.
PROBE_SHARE = 1 / 6
_GUIDE_MULTIPLE = 5


def run_job(job: Job | str, seconds: float, root: str) -> dict[str, Any]:
    """Run a record's job, or a guide's script. For a script, return the line that fails, if any."""
    if isinstance(job, Job):
        return _run_record(job, seconds, root)
    preload(job)
    return dict(isolated(partial(run_script, job), seconds * _GUIDE_MULTIPLE))


def _run_record(job: Job, seconds: float, root: str) -> dict[str, Any]:
    plan = job.plan
    libraries = other_libraries(plan.api, plan.probed)
    if causes := [cause for name in libraries if (cause := import_failure(name, seconds))]:
        return {"missing": libraries, "obstacles": causes}

    def run(halves: Halves | None, inputs: Iterable[str] = ()) -> Any:
        if halves is None:
            return None
        preload("\n".join(halves))
        traits = job.traits | ({"fresh-weights"} & {*inputs})
        return isolated(partial(run_example, plan, traits, libraries, halves), seconds)

    def watched(halves: Halves, condition: str | None) -> Watched:
        task = partial(watch, plan.real, libraries, halves, condition)
        found = isolated(lambda journal: journal.step("watch", task), seconds)
        return found if isinstance(found, Watched) else Watched(False, {}, "")

    def remedies(codes: Iterable[tuple[int, str]]) -> list[tuple[int, Any]]:
        return [
            (place, run(halves._replace(paddle=code), plan.real.caveats[place].inputs))
            for place, code in codes
            if (halves := plan.caveats[place])
        ]

    answer: dict[str, Any] = {"examples": [*map(run, plan.examples)]}
    answer |= {"remedies": remedies(job.remedies), "derived": remedies(job.derived_remedies)}
    if plan.probed:
        limit = seconds if libraries else seconds * PROBE_SHARE
        preload(plan.api)
        samples = load_samples(root)
        answer |= isolated(partial(probe, job, libraries, samples), limit)
    # An alias needs its real record's examples only to explain the differences of its own probes.
    met = {place for found in answer.get("differences", ()) for place in found.caveats}
    wanted = [
        halves if plan.caveats or (place in met and not plan.real.caveats[place].fix) else None
        for place, halves in enumerate(map(halves_of_caveat, plan.real.caveats))
    ]
    answer["caveats"] = [*map(run, wanted, (caveat.inputs for caveat in plan.real.caveats))]
    answer["watched"] = [
        watched(halves, caveat.if_) if halves and (caveat.if_ or place in met) else None
        for place, (halves, caveat) in enumerate(zip(wanted, plan.real.caveats, strict=True))
    ]
    return answer


def other_libraries(api: str, variants: Iterable[Variant]) -> list[str]:
    """The libraries besides torch and Paddle that the API or its counterparts belong to."""
    targets = [target.api for variant in variants if (target := variant.section.paddle)]
    return sorted({*map(library_of, (api, *targets))} - {"torch", "paddle"})


@cache
def import_failure(library: str, seconds: float) -> str | None:
    """Why the library cannot be imported, or None if it can.

    torchvision is imported in this process, which saves each fork seconds. Any other library is
    tried in a fork, in case it crashes.
    """

    def attempt() -> Any:
        try:
            import_module(library)
        except Exception as error:
            return failure(error)

    if library == "torchvision":
        found = attempt()
    else:
        found = isolated(lambda journal: journal.step("import", attempt), seconds)
    return f"Importing {library} {found.text}." if found else None


def preload(code: str) -> None:
    """Import the slow modules that `code` will need, so that each fork need not do so again."""
    if re.search(r"\boptim\b|\bcheckpoint\b", code):
        import_module("torch._dynamo")
    if "torchvision.transforms.v2" in code:
        with suppress(Exception):
            import_module("torchvision.transforms.v2")
