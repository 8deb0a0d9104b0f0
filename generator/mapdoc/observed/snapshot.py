"""The frameworks' real signatures, as `mapdoc sync` stored them."""

import re
from functools import cache, cached_property

from mapdoc.core.resources import bundled
from mapdoc.core.source import Source
from mapdoc.observed.listing import SNAPSHOT_FOLDER, Api, Listing, listing_path
from mapdoc.records.libraries import FRAMEWORKS, LIBRARIES
from mapdoc.records.naming import is_api_name, library_of
from mapdoc.records.project import Project

MAX_LISTING_BYTES = 16 << 20
_VERSION = re.compile(r"[0-9.]{1,20}")
MAIN_NAMESPACES = (
    "torch",
    "torch.Tensor",
    "torch.nn",
    "torch.nn.functional",
    "torch.nn.init",
    "torch.linalg",
    "torch.fft",
    "torch.special",
    "torch.optim",
    "torch.optim.lr_scheduler",
    "torch.distributions",
    "torch.cuda",
    "torch.amp",
    "torch.autograd",
    "torch.utils.data",
    "torch.distributed",
)


class Snapshot:
    """What is known of the frameworks, at the versions that a project has chosen."""

    def __init__(self, listings: dict[str, Listing]) -> None:
        self.listings = listings

    def find(self, name: str) -> Api | None:
        """The API's entry, of the kind `absent` if it does not exist. None if that is not known."""
        listing = self.listings.get(library_of(name))
        return listing.find(str(name)) if listing and is_api_name(name) else None

    def usable(self, name: str) -> Api | None:
        """The API's entry, if it is known to exist and is not a stub that only raises."""
        found = self.find(name)
        return found if found and found.usable else None

    def members(self, namespace: str) -> list[str]:
        """The full names of what a module or class itself holds."""
        listing, prefix = self.listings.get(library_of(namespace)), f"{namespace}."
        names = listing.names(prefix) if listing else ()
        return [name for name in names if "." not in name[len(prefix) :]]

    @cached_property
    def public_names(self) -> list[str]:
        """The public callables of torch's main namespaces: what the coverage page counts."""
        return [
            name
            for namespace in MAIN_NAMESPACES
            for name in self.members(namespace)
            if "._" not in name and (api := self.usable(name)) and api.is_callable
        ]

    def absence(self, name: str) -> str:
        """The message for a name that is absent, with the name that was most likely meant."""
        meant = self._meant_by(name)
        hint = f" Did you mean `{meant}`?" if meant else ""
        return f"{self.release(name)} has no `{name}`.{hint}"

    def _meant_by(self, name: str) -> str | None:
        """The name in another letter case, or in a namespace further down, or a near spelling."""
        from difflib import get_close_matches

        namespace, _, last = name.rpartition(".")
        # Only last parts are compared, since whole names are all near by their namespace.
        members = {one.rpartition(".")[2]: one for one in self.members(namespace)}
        below = self.listings[library_of(name)].names(f"{namespace}.")
        namesakes = (self.usable(one) for one in below if one.endswith(f".{last}"))
        moved = [one.api for one in namesakes if one and one.kind != "module"]
        candidates = [one for part, one in members.items() if part.lower() == last.lower()]
        candidates += sorted(moved, key=lambda one: (".Tensor." in one, one.count(".")))
        candidates += [members[part] for part in get_close_matches(last[:200], members, cutoff=0.7)]
        return next(filter(self.usable, candidates), None)

    def release(self, name: str) -> str:
        """The framework and version that a known name belongs to: `torch 2.16.0`."""
        return f"{library_of(name)} {self.listings[library_of(name)].version}"

    @property
    def versions(self) -> dict[str, str]:
        return {framework: listing.version for framework, listing in self.listings.items()}


def load_snapshot(project: Project) -> Snapshot:
    """The listings for the project's chosen versions: its own, or else the packaged ones.

    A framework with no such listing is left out, so that nothing is known of it.
    """
    found = {name: _listing(project, name) for name in FRAMEWORKS}
    return Snapshot({name: listing for name, listing in found.items() if listing})


def _listing(project: Project, framework: str) -> Listing | None:
    chosen = project.settings.frameworks
    version, leader = chosen.get(framework), LIBRARIES[framework].follows
    if not version:
        implied = leader and leader in chosen and chosen[leader] == _packaged(leader).version
        return _packaged(framework) if implied else None
    source = project.read(listing_path(framework), MAX_LISTING_BYTES)
    if source and (own := Listing(source)).version == version:
        return own
    if _packaged(framework).version == version:
        return _packaged(framework)
    # The package keeps the listings that `mapdoc init` chose in earlier releases.
    earlier = f"{SNAPSHOT_FOLDER}/earlier/{framework}-{version}.jsonl"
    return _read(earlier) if _VERSION.fullmatch(version) and bundled(earlier).is_file() else None


def packaged_snapshot() -> Snapshot:
    return Snapshot({framework: _packaged(framework) for framework in FRAMEWORKS})


def _packaged(framework: str) -> Listing:
    return _read(listing_path(framework))


@cache
def _read(packaged_path: str) -> Listing:
    return Listing(Source.read(bundled(packaged_path), limit=MAX_LISTING_BYTES))
