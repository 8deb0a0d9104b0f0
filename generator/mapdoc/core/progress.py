"""Progress of long work, on standard error."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def progress(items: Iterable[Item], label: str, total: int) -> Iterator[Item]:
    """Yield `items` and print the count: in place on a terminal, or every 5 s in a log."""
    terminal = sys.stderr.isatty()
    interval = 0.2 if terminal else 5.0
    due = time.monotonic() + interval
    shown = False
    for done, item in enumerate(items):
        if time.monotonic() >= due:
            print(f"{label} {done}/{total}", end="\r" if terminal else "\n", file=sys.stderr)
            due, shown = time.monotonic() + interval, True
        yield item
    if shown:
        print(f"{label} {total}/{total}", file=sys.stderr)
