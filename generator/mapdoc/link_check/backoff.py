"""Obeying a server's `Retry-After`, in all threads and within a limit."""

import time
from email.message import Message
from email.utils import mktime_tz, parsedate_tz
from threading import Lock

MAX_WAIT_SECONDS = 120


class Backoff:
    """When one server may be asked again."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._resume_at = 0.0
        self._refusing_since: float | None = None

    def wait(self) -> bool:
        """Returns False, at once, if the server would have refused for longer than the limit."""
        while True:
            with self._lock:
                now = time.monotonic()
                resume_at, since = self._resume_at, self._refusing_since or now
            if resume_at <= now:
                return True
            if resume_at - since > MAX_WAIT_SECONDS:
                return False
            time.sleep(resume_at - now)

    def note_answer(self, retry_after: float | None) -> None:
        with self._lock:
            now = time.monotonic()
            if retry_after is None:
                self._refusing_since = None
            else:
                self._refusing_since = self._refusing_since or now
                self._resume_at = max(self._resume_at, now + retry_after)


def retry_after_seconds(headers: Message) -> float | None:
    """None where the header is absent or malformed."""
    value = headers.get("Retry-After", "").strip()
    if value.isdecimal():
        return float(value)
    # A date is by the server's clock, which may differ from this machine's.
    then, now = _timestamp(value), _timestamp(headers.get("Date", "")) or time.time()
    return None if then is None else max(then - now, 0)


def _timestamp(date: str) -> float | None:
    try:
        parts = parsedate_tz(date)
        return float(mktime_tz(parts)) if parts else None
    except (ValueError, OverflowError):
        return None
