"""The worker's loop: import the frameworks once, then run each job in forks of this process."""

import gc
import json
import os
import pickle
import re
import signal
import sys
import tempfile
import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from itertools import count
from typing import Any

from mapdoc.catalogue.plan import Halves, plan_of
from mapdoc.records.naming import library_of
from mapdoc.running.cpu_build import hide_cuda
from mapdoc.running.huge_pages import use_huge_pages
from mapdoc.verify.job import Job

# A probe takes a millisecond, so it gets only this share of an example's time.
_PROBE_SHARE = 1 / 6
_GUIDE_MULTIPLE = 5
# Merging pages takes as long as it saves on a few records.
_JOBS_BEFORE_MERGING, _JOBS_BETWEEN_MERGES = 6, 100


def serve() -> None:
    """Read pickled jobs from standard input, and answer each with a line of JSON."""
    jobs, answers = open(os.dup(0), "rb"), open(os.dup(1), "w", buffering=1)  # noqa: SIM115
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory(prefix="mapdoc-") as scratch, suppress(EOFError):
        os.chdir(scratch)
        tempfile.tempdir = scratch
        versions = _attempt(_start)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        print(json.dumps(versions), file=answers)
        for done in count():
            if done % _JOBS_BETWEEN_MERGES == _JOBS_BEFORE_MERGING:
                use_huge_pages()
            job, seconds, root = pickle.load(jobs)
            if isinstance(job, str):
                work = partial(_run_guide, job, seconds)
            else:
                work = partial(_run_record, job, seconds, root)
            print(json.dumps(_attempt(work)), file=answers)
    # Tearing the frameworks down in order would take as long as a hundred probes, to no end.
    os._exit(0)


def _attempt(work: Any) -> Any:
    try:
        return work()
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}"}


def _start() -> dict[str, str]:
    gc.disable()
    torch, paddle = import_module("torch"), import_module("paddle")
    hide_cuda()
    torch.set_num_threads(1)
    paddle.set_device("cpu")
    paddle.disable_signal_handler()
    numpy = import_module("numpy")
    numpy.seterr(all="ignore")
    warnings.simplefilter("ignore")
    for module in ("running.watching", "running.examples", "verify.probes.probing"):
        import_module(f"mapdoc.{module}")
    # The first backward pass imports this, which every fork would do again.
    with suppress(ImportError):
        import_module("torch.nested._internal.nested_tensor")
    # Collecting in a fork would touch, and so copy, every page that holds an object.
    gc.freeze()
    gc.enable()
    return {one.__name__: one.__version__.partition("+")[0] for one in (torch, paddle, numpy)}


def _run_record(job: Job, seconds: float, root: str) -> dict[str, Any]:
    from mapdoc.running.examples import run_example
    from mapdoc.running.isolation import isolated
    from mapdoc.running.watching import Watched, watch
    from mapdoc.verify.probes.probing import probe
    from mapdoc.verify.probes.torch_samples import load_samples

    plan = job.plan
    targets = [target.api for variant in plan.probed if (target := variant.section.paddle)]
    libraries = sorted({*map(library_of, (plan.api, *targets))} - {"torch", "paddle"})
    if causes := [cause for name in libraries if (cause := _import_failure(name, seconds))]:
        return {"missing": libraries, "obstacles": causes}

    def run(halves: Halves | None, inputs: Iterable[str] = ()) -> Any:
        if halves is None:
            return None
        _preload("\n".join(halves))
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
        limit = seconds if libraries else seconds * _PROBE_SHARE
        _preload(plan.api)
        samples = load_samples(root)
        answer |= isolated(partial(probe, job, libraries, samples), limit)
    # An alias needs its real record's examples only to explain the differences of its own probes.
    met = {place for found in answer.get("differences", ()) for place in found.caveats}
    wanted = [
        halves if plan.caveats or (place in met and not plan.real.caveats[place].fix) else None
        for place, halves in enumerate(plan_of(plan.real.api, plan.real).caveats)
    ]
    answer["caveats"] = [*map(run, wanted, (caveat.inputs for caveat in plan.real.caveats))]
    answer["watched"] = [
        watched(halves, caveat.if_) if halves and (caveat.if_ or place in met) else None
        for place, (halves, caveat) in enumerate(zip(wanted, plan.real.caveats, strict=True))
    ]
    return answer


@cache
def _import_failure(library: str, seconds: float) -> str | None:
    """torchvision is imported here, to save each fork seconds. Any other may not be safe to."""
    from mapdoc.running.isolation import isolated
    from mapdoc.running.values import failure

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


def _preload(code: str) -> None:
    """torch imports its compiler for the first optimiser, which would cost each fork seconds."""
    if re.search(r"\boptim\b|\bcheckpoint\b", code):
        import_module("torch._dynamo")


def _run_guide(script: str, seconds: float) -> dict[str, Any]:
    """The line at which the script fails and how, or nothing."""
    from mapdoc.running.examples import run_script
    from mapdoc.running.isolation import isolated

    _preload(script)
    return dict(isolated(partial(run_script, script), seconds * _GUIDE_MULTIPLE))
