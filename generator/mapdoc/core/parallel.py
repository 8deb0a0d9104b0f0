"""Using several cores, through forked processes that share what is already loaded."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import Unreadable

Item = TypeVar("Item")
Result = TypeVar("Result")


def usable_cores() -> int:
    """How many cores this process may run on."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def parallel_map(
    function: Callable[[Item], Result], items: Sequence[Item], *, items_per_process: int = 1
) -> list[Result]:
    """`function` of each item, in order. Only the results are pickled; side effects may be lost.

    A process is started only for `items_per_process` items or more. Where forking is missing or,
    as on macOS, unsafe, all run in this one.
    """
    shares = min(usable_cores(), len(items) // items_per_process)
    if shares < 2 or sys.platform != "linux":
        return [function(item) for item in items]

    def work(share: int) -> list[Result]:
        # Neighbours tend to cost the same, so they are dealt out in turn.
        return [function(item) for item in items[share::shares]]

    # Not `multiprocessing`, which takes as long to import as a hundred records take to lint.
    helpers: list[tuple[int, int]] = []
    sys.stdout.flush()
    sys.stderr.flush()
    try:
        for share in range(1, shares):
            receiver, sender = os.pipe()
            if (process := os.fork()) == 0:
                _answer(work, share, [receiver, *(end for _, end in helpers)], sender)
            helpers.append((process, receiver))
            os.close(sender)
        done = [work(0), *(_received(receiver) for _, receiver in helpers)]
    finally:
        for process, receiver in helpers:
            os.close(receiver)
            os.kill(process, signal.SIGTERM)
            os.waitpid(process, 0)
    return [done[index % shares][index // shares] for index in range(len(items))]


def _answer(
    work: Callable[[int], object], share: int, receivers: list[int], sender: int
) -> NoReturn:
    """All that a forked process does. It must never return into its parent's code."""
    try:
        # Ctrl-C reaches the parent too, which ends this process and lets it clean up.
        signal.signal(signal.SIGINT, lambda *_: None)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        for receiver in receivers:
            os.close(receiver)  # Or else sending to a parent that was killed would wait for ever.
        try:
            answer = work(share)
        except (CannotRun, OSError, Unreadable) as error:
            answer = error
        sys.stdout.flush()
        sys.stderr.flush()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        with suppress(BrokenPipeError), open(sender, "wb") as pipe:
            pipe.write(pickle.dumps(answer))
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
    finally:
        os._exit(0)


def _received(receiver: int) -> Any:
    try:
        with open(receiver, "rb", closefd=False) as pipe:
            answer = pickle.load(pipe)
    except (EOFError, pickle.UnpicklingError):
        raise CannotRun("one of mapdoc's processes ended without finishing.") from None
    if isinstance(answer, Exception):
        raise answer
    return answer
