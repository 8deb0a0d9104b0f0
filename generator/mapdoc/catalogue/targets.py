"""Which Paddle API most likely takes a torch API's place."""

import re
from collections.abc import Iterator
from functools import cache

from mapdoc.catalogue.load import packaged_mapping
from mapdoc.catalogue.pairing import counterparts
from mapdoc.observed.listing import Api
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.libraries import library_for


def propose_target(snapshot: Snapshot, api: str) -> Api | None:
    """The Paddle API that most likely replaces `api`, or None. It must exist, and be no module."""
    for candidate in _candidates(snapshot, api):
        if (found := snapshot.usable(candidate)) and found.kind != "module":
            return found
    return None


def _candidates(snapshot: Snapshot, api: str) -> Iterator[str]:
    # A packaged record knows what names cannot tell, such as that `clamp` is `clip`.
    if mapping := packaged_mapping(api):
        if mapping.target:
            yield mapping.target
        elif mapping.has_page:
            return
    library, _, path = api.partition(".")
    if library == "torch":
        compat = snapshot.find(f"paddle.compat.{path}")
        # `paddle.compat` also holds what it merely imports.
        if compat and not compat.same_as:
            yield compat.api
        yield f"paddle.{path}"
    namespace, _, name = api.rpartition(".")
    plain = _normalised(name)
    for home in _paddle_namespaces(namespace):
        yield f"{home}.{name}"
        for member in snapshot.members(home):
            last = member.rpartition(".")[2]
            if _normalised(last) == plain and last[0].isupper() == name[0].isupper():
                yield member


def _paddle_namespaces(namespace: str) -> Iterator[str]:
    """The Paddle namespaces in which to look for an API of this namespace."""
    library, namespaces = library_for(namespace), counterparts()["namespaces"]
    if library.counterpart:
        yield library.counterpart + namespace.removeprefix(library.name)
    yield from namespaces.get(namespace, ())
    for source, targets in namespaces.items():
        if source != "torch" and namespace.startswith(f"{source}."):
            rest = namespace.removeprefix(source)
            if rest.islower():
                # `torch.distributions.normal.Normal` is `paddle.distribution.Normal`.
                yield targets[0]
            yield targets[0] + rest


@cache
def _normalised(name: str) -> str:
    """A name reduced so that `ConvTranspose2d` equals `Conv2DTranspose`, and `_` is ignored."""
    name = re.sub(r"(?<=[a-z0-9])_(?=[a-z0-9])", "", name.lower())
    return re.sub(r"(transpose)(\dd)", r"\2\1", name)
