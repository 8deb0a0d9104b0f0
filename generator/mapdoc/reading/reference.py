"""Looking up names in the catalogue and the snapshot. Records are read on demand."""

import builtins
from functools import cache, cached_property, partial
from typing import NamedTuple

from mapdoc.calls.syntax import MODULES, names_read
from mapdoc.catalogue.load import load_by_name, load_enclosing, load_real, packaged_project
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.names import with_inherited
from mapdoc.catalogue.resolved import MeasuredCaveat, Resolved
from mapdoc.conversion.resolving import resolve_api
from mapdoc.findings.finding import Finding
from mapdoc.observed.listing import Api
from mapdoc.observed.snapshot import Snapshot, packaged_snapshot
from mapdoc.records.model import InputKind
from mapdoc.records.project import Project


class KnownName(NamedTuple):
    """What the catalogue and the snapshot know of a name."""

    api: str
    """The name of the API's record if it has one, or else the API's usual public name."""
    resolved: Resolved | None
    real: Api | None
    """The snapshot's entry. None if the snapshot does not cover the name."""
    caveats: tuple[MeasuredCaveat, ...]
    is_enclosed: bool
    """Whether `resolved` is the record of the enclosing module or class, which Paddle lacks."""
    recipe_names: frozenset[str]
    """The modules and built-in names that its Paddle code may use."""
    inputs: frozenset[InputKind]
    """The kinds of input that its caveats depend on."""

    @property
    def has_record(self) -> bool:
        return self.resolved is not None and not self.is_enclosed

    @property
    def has_no_counterpart(self) -> bool:
        return self.resolved is not None and self.resolved.real.record.has_no_counterpart

    @property
    def exists(self) -> bool:
        return self.has_record or bool(self.real and self.real.kind != "absent")

    @property
    def is_module(self) -> bool:
        return not self.resolved and self.real is not None and self.real.kind == "module"

    @property
    def is_class(self) -> bool:
        return self.real.kind == "class" if self.real else self.api.rpartition(".")[2][:1].isupper()

    @property
    def is_attribute(self) -> bool:
        if self.real and self.real.kind != "absent":
            return not self.real.is_callable
        return self.resolved is not None and self.resolved.real.record.main.signature is None


class Reference:
    def __init__(self, project: Project, release: str | None = None) -> None:
        """`release` is the Paddle version to write calls for. None means the catalogue's."""
        self.project, self.release = project, release
        self.faults: list[Finding] = []
        self._load_real = cache(partial(load_real, project))
        self._names: dict[str, KnownName] = {}
        self._members: dict[tuple[str, str], KnownName | None] = {}

    @cached_property
    def _snapshot(self) -> Snapshot:
        return packaged_snapshot()

    def name(self, api: str) -> KnownName:
        """What is known of the API name `api`.

        A long form, such as `torch.nn.modules.linear.Linear`, finds `torch.nn.Linear`.
        """
        if api not in self._names:
            real = self._snapshot.find(api)
            usual = real.same_as if real and real.same_as else api
            resolved = self._resolved(api) or (self._resolved(usual) if usual != api else None)
            enclosing = None if resolved else load_enclosing(self._load_real, api)
            resolved = resolved or (enclosing and resolve_api(self.project, enclosing))
            caveats = tuple(self._caveats(resolved) if resolved else ())
            self._names[api] = KnownName(
                resolved.mapping.api if resolved else usual,
                resolved and resolved.asked_for(self.release),
                real,
                caveats,
                enclosing is not None,
                _recipe_names(resolved.real) if resolved else frozenset(),
                frozenset(kind for caveat, _ in caveats for kind in caveat.inputs),
            )
        return self._names[api]

    def member(self, owner: str, member: str) -> KnownName | None:
        """A class's own or inherited member, if it is known to exist."""
        if (owner, member) not in self._members:
            names = [self.name(api) for api in with_inherited(f"{owner}.{member}")]
            recorded = [name for name in names if name.has_record]
            existing = [name for name in reversed(names) if name.exists]
            self._members[owner, member] = next(iter(recorded + existing), None)
        return self._members[owner, member]

    def _resolved(self, api: str) -> Resolved | None:
        mapping, faults = load_by_name(self.project, api)
        self.faults += faults
        return resolve_api(self.project, mapping) if mapping else self._packaged(api)

    def _packaged(self, api: str) -> Resolved | None:
        """The record shipped with mapdoc for `api`, if the project's own record overrides it."""
        packaged = packaged_project()
        mapping = None if self.project.owner_of(api) is packaged else load_by_name(packaged, api)[0]
        return mapping and resolve_api(packaged, mapping)

    def _caveats(self, resolved: Resolved) -> list[MeasuredCaveat]:
        """The record's caveats, plus the measured ones of the shipped record that it overrides.

        Those are added only if the project's record was never run and has the same Paddle API.
        """
        packaged = None if resolved.evidence.was_run else self._packaged(resolved.real.api)
        if packaged is None or packaged.targets != resolved.targets:
            return resolved.caveats
        own = {each.caveat.note: each.caveat for each in resolved.caveats}
        # How the packaged record's conversion avoids a caveat says nothing of the project's.
        measured = [
            MeasuredCaveat(own.get(caveat.note) or caveat._replace(fix=None, avoided=False), run)
            for caveat, run in packaged.caveats
            if run and run.effect
        ]
        taken = [each.caveat for each in measured]
        return measured + [each for each in resolved.caveats if each.caveat not in taken]


def _recipe_names(real: Mapping) -> frozenset[str]:
    pairs = [pair for variant in real.variants for pair in (*variant.pairs, *variant.unlisted)]
    codes = [recipe for variant in real.variants for recipe in variant.section.recipes]
    codes += [code for caveat in real.caveats if caveat.fix for code in caveat.fix.codes]
    codes += [code for pair in pairs for code in (pair.convert, pair.row.set)]
    names = {"paddle"}.union(*map(names_read, codes)) - {"input"}  # Always a parameter.
    return frozenset(name for name in names if name in MODULES or hasattr(builtins, name))
