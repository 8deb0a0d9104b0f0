"""From a name of Paddle's to the torch API that it stands for."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import yaml

from mapdoc.catalogue.names import typed_apis, usual_names
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.naming import is_method, library_of

_NATIVE = Path(__file__).with_name("paddle_names.yaml")


class Counterparts(NamedTuple):
    """The Paddle APIs that a record names."""

    api: str
    targets: Sequence[str]
    alternatives: Sequence[str]


def torch_by_paddle(records: Iterable[Counterparts], snapshot: Snapshot) -> dict[str, str]:
    """For each Paddle name, the torch API that it best stands for.

    A record that converts to the name comes before one that offers it as an alternative. So
    `paddle.equal` gives `torch.eq`, whose target `paddle.eq` is the very same function.
    """
    records, same = list(records), names_with(snapshot, "paddle", "same_as")
    known = {record.api for record in records}
    native = yaml.load(_NATIVE.read_text("utf-8"), yaml.CBaseLoader)
    # A claim is a rank, a Paddle name and a torch API. The lowest rank wins the name.
    claims = [(1.0, name, api) for name, api in native.items() if api in known]
    for api, targets, alternatives in records:
        claims += [(0, name, api) for name in targets]
        claims += [(2, name, api) for name in alternatives]
    claims += [(rank + 0.5, _usual_spelling(name, same), api) for rank, name, api in claims]
    found: dict[str, str] = {}
    for _, name, api in sorted(claims, key=lambda claim: (claim[0], _unlikeness(*claim[1:]))):
        found.setdefault(name, api)
    found = {name: found[usual] for name, usual in same.items() if usual in found} | found
    # A tensor's method does what the function of its name does.
    for method in snapshot.members("paddle.Tensor"):
        if function := found.get(method.replace(".Tensor.", ".")):
            torch_method = f"torch.Tensor.{function.rpartition('.')[2]}"
            found.setdefault(method, torch_method if torch_method in known else function)
    return found


def names_with(snapshot: Snapshot, framework: str, key: str) -> dict[str, str]:
    """The value of `key` for each name whose entry in the framework's snapshot has it."""
    listing = snapshot.listings.get(framework)
    lines = listing.lines.items() if listing else ()
    # Parsing every line would take ten times as long.
    found = {name: snapshot.find(name) for name, line in lines if f'"{key}":' in line}
    return {name: value for name, api in found.items() if (value := getattr(api, key, None))}


def paddle_readings(name: str) -> list[str]:
    """The full Paddle names that a name such as `nn.Conv2D` or `x.astype` may mean."""
    if library_of(name) == "paddle":
        return [name]
    namespaces = usual_names()["paddle_namespaces"].items()
    apis = [] if name.startswith("torch") else typed_apis(name)
    return [reading for api in apis if (reading := _with_new_prefix(api, namespaces))]


def torch_namesake(name: str) -> str | None:
    """The torch name that matches a Paddle name with only its namespace swapped, or None."""
    namespaces = usual_names()["paddle_namespaces"].items()
    return _with_new_prefix(name, [(paddle, torch) for torch, paddle in namespaces])


def _with_new_prefix(name: str, namespaces: Iterable[tuple[str, str]]) -> str | None:
    """The name under the new prefix of the first `(old, new)` that fits it, or None."""
    fitting = ((old, new) for old, new in namespaces if name.startswith(f"{old}."))
    return next((new + name.removeprefix(old) for old, new in fitting), None)


def _usual_spelling(name: str, same: dict[str, str]) -> str:
    owner, _, member = name.rpartition(".")
    return same.get(name) or f"{same.get(owner, owner)}.{member}"


def _unlikeness(name: str, api: str) -> tuple[int, bool, bool, int, str]:
    """A sort key for APIs with one target, lowest for the API that is named most like it."""
    ours, theirs = (reversed(each.lower().split(".")) for each in (name, api))
    shared_parts = sum(takewhile(bool, map(str.__eq__, ours, theirs)))
    return -shared_parts, "._" in api, is_method(name) != is_method(api), len(api), api
