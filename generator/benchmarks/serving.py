"""How long an edit takes to be served by `mapdoc serve`."""

import json
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from measure import Delay, Failed
from scenes import MAPDOC

_EDITS = 5
# After an edit the server renews its indexes, and a person does not save again at once.
_PAUSE_SECONDS = 3
_TIMEOUT_SECONDS = 30
_DIRECT = build_opener(ProxyHandler({}))


def edit_until_served(root: Path, page: str, edit: Callable[[], str]) -> Delay:
    """`edit` saves a record and returns text that `page` must then show."""
    try:
        with _server(root) as site:
            return Delay(median(_one_edit(site, page, edit) for _ in range(_EDITS)))
    except OSError as error:
        raise Failed(f"`mapdoc serve` did not answer: {error}") from None


def _one_edit(site: str, page: str, edit: Callable[[], str]) -> float:
    """As an open page does: wait for news, then load the page again."""

    def news(seen: str) -> str:
        query = urlencode({"page": f"/{page}", "state": seen})
        return json.loads(_get(f"{site}_mapdoc/changes?{query}"))["state"]

    _get(site + page)
    time.sleep(_PAUSE_SECONDS)
    state, started = news(""), time.perf_counter()
    expected = edit()
    while time.perf_counter() - started < _TIMEOUT_SECONDS:
        state = news(state)
        if expected in _get(site + page):
            return time.perf_counter() - started
    raise Failed(f"`mapdoc serve` never showed the edit on {page}")


@contextmanager
def _server(root: Path) -> Iterator[str]:
    command = [MAPDOC, "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            address = re.search(r"http://\S+/", server.stdout.readline())
            if not address:
                raise Failed("`mapdoc serve` did not start")
            yield address[0]
        finally:
            server.terminate()


def _get(url: str) -> str:
    with _DIRECT.open(url, timeout=_TIMEOUT_SECONDS) as response:
        return response.read().decode()
