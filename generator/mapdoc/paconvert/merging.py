"""Which entries can be merged into PaConvert 3.3.1 without changing what it already converts.

Its own rules take calls that no record describes, such as `torch.eye(3)` or `Conv2d(**kw)`. So an
entry is safe only if it equals PaConvert's, or can match nothing but code that fails today.
"""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from mapdoc.paconvert.matchers import PREFIX, RECEIVERS
from mapdoc.paconvert.rulebook import CALLS, FILES
from mapdoc.records.naming import library_of

# Describes PaConvert 3.3.1: the packages that it converts, and the `fingerprint` of each entry.
RELEASE = Path(__file__).with_name("release.json")


def fingerprint(entry: dict[str, Any] | str) -> str:
    """A digest that is equal for entries that PaConvert treats alike.

    An alias's entry is a name, which is returned as it is. An entry with no matcher gives "".
    """
    if isinstance(entry, str):
        return entry
    unread = "paddle_api" if entry.get("Matcher") == PREFIX else None
    stated = sorted((key, value) for key, value in entry.items() if value and key != unread)
    return sha256(json.dumps(stated).encode()).hexdigest()[:12] if "Matcher" in entry else ""


def merge_hazard(api: str, file: str, entry: dict[str, Any] | str) -> str | None:
    """Why adding the entry to PaConvert's `file` could break a conversion; None if it is safe."""
    release = _release()
    if any(api in release[other] for other in FILES if other != file):
        return "PaConvert has it in another file, and allows only one entry"
    if theirs := release[file].get(api):
        return None if theirs == fingerprint(entry) else "it would replace PaConvert's own entry"
    owner, _, name = api.rpartition(".")
    if owner in RECEIVERS:
        return f"PaConvert would apply it to `.{name}` of any object, be it an array or a list"
    if release[CALLS].get(owner):
        return f"PaConvert already reads it as an attribute of `{owner}`"
    if library_of(api) not in release["packages"]:
        return f"PaConvert does not port `{library_of(api)}`"
    return None


@cache
def _release() -> Any:
    return json.loads(RELEASE.read_bytes())
