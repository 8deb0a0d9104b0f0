"""Shared notes and decisions for parameters that recur."""

from collections import defaultdict
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Annotated as Key
from typing import NamedTuple

from mapdoc.records.fields import Spelled, Text
from mapdoc.records.model import Action, Row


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


class GlossaryFile(NamedTuple):
    """Notes and decisions that rows take when they give none."""

    terms: Key[tuple[Term, ...], "The entries."] = ()


class Glossary:
    """Layers of terms. The first layer that knows a row wins, and in it the narrowest scope."""

    def __init__(self, layers: Iterable[GlossaryFile] = ()) -> None:
        self._terms: dict[tuple[bool, str], list[tuple[str, Term]]] = defaultdict(list)
        for layer in layers:
            scoped = [(scope, term) for term in layer.terms for scope in term.scope or ("*",)]
            for scope, term in sorted(scoped, key=lambda entry: -len(entry[0].replace("*", ""))):
                for is_torch, names in ((True, term.torch), (False, term.paddle)):
                    for name in names:
                        self._terms[is_torch, name].append((scope, term))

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
        """The usual decision for a parameter that Paddle lacks."""
        if row.paddle:
            return None
        return next((term.action for term in self.terms(api, row) if term.action), None)

    def rewrite(self, api: str, row: Row) -> Term | None:
        """The term that says how to do without a parameter that Paddle lacks."""
        return next((term for term in self.terms(api, row) if term.convert), None)


def _covers(scope: str, api: str) -> bool:
    if "*" in scope:
        return scope == "*" or fnmatchcase(api, scope)
    return api == scope or api.startswith(f"{scope}.")
