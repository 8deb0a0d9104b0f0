"""The glossary: notes, actions, rewrites and caveats that many records share."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Annotated as Key
from typing import NamedTuple

from mapdoc.records.fields import Spelled, Text
from mapdoc.records.model import Action, Caveat, Fix, InputKind, Row
from mapdoc.records.shims import Shim


class Term(NamedTuple):
    """What a parameter means, in the APIs named."""

    torch: Key[tuple[str, ...], "The source parameters that it describes."] = ()
    paddle: Key[
        tuple[str, ...], "The parameters that it describes where only Paddle has them."
    ] = ()
    scope: Key[tuple[str, ...], "Namespaces, APIs or `*` patterns.", Spelled("in")] = ()
    action: Key[Action | None, "The decision, where Paddle lacks the parameter."] = None
    convert: Key[str | None, "Python: the rewrite, over `result` and the parameters."] = None
    into: Key[str | None, "The source parameter that takes `convert`, if not the result."] = None
    note: Key[Text | None, "What the parameter does."] = None
    at: int = 0


class SharedCaveat(NamedTuple):
    """What the caveats of several records have in common. Each record brings its own example."""

    note: Key[Text, "When it applies, what goes wrong, and what to do about it."]
    if_: Key[str | None, "Python, over the parameters: when it applies.", Spelled("if")] = None
    inputs: Key[tuple[InputKind, ...], "The run-time data that it depends on, any of these."] = ()
    members: Key[tuple[str, ...], "With `member-read`, the members whose use meets it."] = ()
    signs: Key[tuple[str, ...], "Names that suggest it, where a scanned file has one."] = ()
    usual: Key[bool, "Most real programs meet it, so `scan` needs no sign of it."] = False
    fix: Key[Fix | None, "How the converted call avoids it."] = None
    avoided: Key[bool, "The rows already avoid it, and only a copied call meets it."] = False
    unsteady: Key[Text | None, "Why Paddle's result varies between runs or processors."] = None
    markdown: Key[bool | None, "Whether the Markdown page lists it, if not by its `inputs`."] = None
    at: int = 0


class GlossaryFile(NamedTuple):
    """Notes and decisions that rows take when they give none."""

    terms: Key[tuple[Term, ...], "The entries."] = ()
    caveats: Key[Mapping[str, SharedCaveat], "Caveats that records share, by name."] = (
        MappingProxyType({})
    )


class Glossary:
    """Looks up parameters' terms and shared caveats in several glossary files, the `layers`.

    An earlier layer takes precedence. Within one, the term with the narrowest scope does.
    """

    def __init__(
        self,
        layers: Iterable[GlossaryFile] = (),
        last_caveats: Callable[[], Mapping[str, SharedCaveat]] = dict,
        shims: Callable[[], Mapping[str, Shim]] = dict,
    ) -> None:
        """`last_caveats` and `shims` are functions that are called on first use.

        The caveats from `last_caveats` have lower precedence than those of any layer.
        """
        self._last_caveats, self._read_shims = last_caveats, shims
        self._terms: dict[tuple[bool, str], list[tuple[str, Term]]] = defaultdict(list)
        self._caveats: dict[str, SharedCaveat] = {}
        for layer in layers:
            self._caveats = {**layer.caveats, **self._caveats}
            scoped = [(scope, term) for term in layer.terms for scope in term.scope or ("*",)]
            for scope, term in sorted(scoped, key=lambda entry: -len(entry[0].replace("*", ""))):
                for is_torch, names in ((True, term.torch), (False, term.paddle)):
                    for name in names:
                        self._terms[is_torch, name].append((scope, term))

    @cached_property
    def caveats(self) -> dict[str, SharedCaveat]:
        return {**self._last_caveats(), **self._caveats}

    @cached_property
    def shims(self) -> Mapping[str, Shim]:
        return self._read_shims()

    def terms(self, api: str, row: Row) -> list[Term]:
        """The terms that apply to a row of `api`, the most specific first."""
        names = row.torch or row.paddle
        if len(names) != 1:
            return []
        candidates = self._terms.get((bool(row.torch), names[0]), ())
        return [term for scope, term in candidates if _covers(scope, api)]

    def note(self, api: str, row: Row) -> Text | None:
        return next((term.note for term in self.terms(api, row) if term.note), None)

    def action(self, api: str, row: Row) -> Action | None:
        """The glossary's `action` for a parameter that Paddle lacks, or None if it has none."""
        if row.paddle:
            return None
        return next((term.action for term in self.terms(api, row) if term.action), None)

    def rewrite(self, api: str, row: Row) -> Term | None:
        """The term whose `convert` reproduces the effect of a parameter that Paddle lacks."""
        return next((term for term in self.terms(api, row) if term.convert), None)

    def completed(self, caveat: Caveat) -> Caveat:
        """A record's caveat, with the keys that it leaves out taken from its `shared` caveat."""
        shared = self.caveats.get(caveat.shared) if caveat.shared else None
        if shared is None:
            return _without_empty_fix(caveat)
        caveat = caveat._replace(
            note=caveat.note if caveat.note.zh else shared.note,
            if_=caveat.if_ or shared.if_,
            inputs=caveat.inputs or shared.inputs,
            members=caveat.members or shared.members,
            signs=caveat.signs or shared.signs,
            usual=caveat.usual or shared.usual,
            fix=None if caveat.avoided else caveat.fix or shared.fix,
            avoided=caveat.avoided or (shared.avoided and not caveat.fix),
            unsteady=caveat.unsteady or shared.unsteady,
            markdown=shared.markdown if caveat.markdown is None else caveat.markdown,
        )
        return _without_empty_fix(caveat)


def _without_empty_fix(caveat: Caveat) -> Caveat:
    """Turn an empty `fix: {}`, by which a record declines a shared caveat's fix, into None."""
    return caveat._replace(fix=None) if caveat.fix and not caveat.fix.codes else caveat


# A row's note, decision and rewrite are looked up one after another.
@lru_cache(maxsize=1024)
def _covers(scope: str, api: str) -> bool:
    if "*" in scope:
        return scope == "*" or fnmatchcase(api, scope)
    return api == scope or api.startswith(f"{scope}.")
