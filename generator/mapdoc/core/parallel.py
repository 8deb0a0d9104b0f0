"""Using several cores, through forked processes that share what is already loaded."""

import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import Unreadable

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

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
    from multiprocessing import get_context

    def work(share: int) -> list[Result]:
        # Neighbours tend to cost the same, so they are dealt out in turn.
        return [function(item) for item in items[share::shares]]

    context = get_context("fork")
    helpers = []
    try:
        for share in range(1, shares):
            receiver, sender = context.Pipe(duplex=False)
            process = context.Process(target=_answer, args=(work, share, receiver, sender))
            process.start()
            sender.close()
            helpers.append((process, receiver))
        done = [work(0), *(_received(receiver) for _, receiver in helpers)]
    finally:
        for process, _ in helpers:
            process.terminate()
            process.join()
    return [done[index % shares][index // shares] for index in range(len(items))]


def _answer(
    work: Callable[[int], object], share: int, receiver: "Connection", sender: "Connection"
) -> None:
    # Ctrl-C reaches the parent too, which ends this process and lets it clean up.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    receiver.close()  # Or else sending to a parent that was killed would wait for ever.
    try:
        answer = work(share)
    except (CannotRun, OSError, Unreadable) as error:
        answer = error
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with suppress(BrokenPipeError):
        sender.send(answer)


def _received(receiver: "Connection") -> Any:
    try:
        answer = receiver.recv()
    except EOFError:
        raise CannotRun("one of mapdoc's processes ended without finishing.") from None
    if isinstance(answer, Exception):
        raise answer
    return answer
