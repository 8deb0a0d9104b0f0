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
    """Apply `function` to each item in forked processes, and return the results in order.

    Only results come back, by pickle; side effects may be lost. Each process gets at least
    `items_per_process` items. Only Linux forks: Windows cannot, and on macOS it is unsafe.
    """
    shares = min(usable_cores(), len(items) // items_per_process)
    if shares < 2 or sys.platform != "linux":
        return [function(item) for item in items]
    import multiprocessing  # Slow to import, and most runs need one process.

    def work(share: int) -> list[Result]:
        # Adjacent items tend to cost the same, so they are dealt out in turn.
        return [function(item) for item in items[share::shares]]

    # Not a pool: its processes would wait for ever, holding locks, if this one were killed.
    context = multiprocessing.get_context("fork")
    children, receivers = [], []
    try:
        for share in range(1, shares):
            receiver, sender = context.Pipe(duplex=False)
            receivers.append(receiver)
            child = context.Process(target=_send_results, args=(work, share, receivers, sender))
            # Ctrl-C must wait until the child is listed, or nothing would end it.
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            try:
                with sender:
                    child.start()
                children.append(child)
            finally:
                signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
        done = [work(0), *map(_receive_results, receivers)]
    finally:
        for child in children:
            child.terminate()
            child.join()
    return [done[index % shares][index // shares] for index in range(len(items))]


def _send_results(
    work: Callable[[int], object], share: int, receivers: "list[Connection]", sender: "Connection"
) -> None:
    """In a child process, compute one share of the items, and send back the results or error."""
    # Ctrl-C is left to the parent, which sends SIGTERM. `sys.exit` then runs `finally` blocks.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    for receiver in receivers:
        receiver.close()  # Or else sending to a parent that was killed would block for ever.
    try:
        results = work(share)
    except (CannotRun, OSError, Unreadable) as error:
        results = error
    sys.stdout.flush()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with suppress(BrokenPipeError):
        sender.send(results)


def _receive_results(receiver: "Connection") -> Any:
    try:
        results = receiver.recv()
    except (EOFError, OSError):
        raise CannotRun("one of mapdoc's processes ended without finishing.") from None
    if isinstance(results, Exception):
        raise results
    return results
