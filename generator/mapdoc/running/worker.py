"""The worker's loop: import the frameworks once, then run each job in forks of this process."""

import gc
import json
import os
import pickle
import signal
import sys
import tempfile
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import count
from typing import Any

from mapdoc.running.cpu_build import hide_cuda
from mapdoc.running.huge_pages import use_huge_pages

# Merging pages takes as long as it saves on a few records.
_JOBS_BEFORE_MERGING, _JOBS_BETWEEN_MERGES = 6, 100


def serve() -> None:
    """Answer each pickled job with a line of JSON. `argv` names the module that runs them."""
    jobs, answers = open(os.dup(0), "rb"), open(os.dup(1), "w", buffering=1)  # noqa: SIM115
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory(prefix="mapdoc-") as scratch, suppress(EOFError):
        os.chdir(scratch)
        tempfile.tempdir = scratch
        module = sys.argv.pop()
        versions = _attempt(partial(_start, module))
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        print(json.dumps(versions), file=answers)
        for done in count():
            if done % _JOBS_BETWEEN_MERGES == _JOBS_BEFORE_MERGING:
                use_huge_pages()
            arguments = pickle.load(jobs)
            work = partial(import_module(module).run_job, *arguments)
            print(json.dumps(_attempt(work)), file=answers)
    # Tearing the frameworks down in order would take as long as a hundred probes, to no end.
    os._exit(0)


def _attempt(work: Callable[[], Any]) -> Any:
    try:
        return work()
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}"}


def _start(module: str) -> dict[str, str]:
    gc.disable()
    torch, paddle = import_module("torch"), import_module("paddle")
    hide_cuda()
    torch.set_num_threads(1)
    paddle.set_device("cpu")
    paddle.disable_signal_handler()
    numpy = import_module("numpy")
    numpy.seterr(all="ignore")
    warnings.simplefilter("ignore")
    import_module(module)
    # The first backward pass and the first `unique` import these, which every fork would do again.
    for name in ("torch.nested._internal.nested_tensor", "numpy.ma"):
        with suppress(ImportError):
            import_module(name)
    # Collecting in a fork would touch, and so copy, every page that holds an object.
    gc.freeze()
    gc.enable()
    return {one.__name__: one.__version__.partition("+")[0] for one in (torch, paddle, numpy)}
