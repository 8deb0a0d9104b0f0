"""What has already been decided about a pair of parameters, in the glossary or a sibling record.

Equal names do not mean equal meanings: `momentum` is 0.1 in torch and 0.9 in Paddle because one is
the other's complement. So a default that differs is never settled by copying it.
"""

import re
from collections.abc import Iterator, Sequence

from mapdoc.catalogue.defaults import default_value
from mapdoc.catalogue.load import load_mapping
from mapdoc.catalogue.mapping import Mapping, Pair, Variant
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Row
from mapdoc.records.naming import api_of_file, family_of
from mapdoc.records.project import Project

_DECISION = ("set", "same_default", "convert", "differs")


def siblings_of(project: Project, api: str) -> list[Mapping]:
    """The other records of the API's family, such as its method and its in-place version."""
    named = ((api_of_file(path), path) for path in project.record_paths())
    paths = (path for name, path in named if name != api and family_of(name) == family_of(api))
    return [mapping for path in paths if (mapping := load_mapping(project, path)[0])]


def shared_conversion(glossary: Glossary, api: str, row: Row) -> str | None:
    """The glossary's `convert` for an argument that both sides take but read differently."""
    term = glossary.rewrite(api, row) if row.torch and row.paddle else None
    return term.convert if term and term.into == row.torch[0] else None


def decided_row(
    api: str, variant: Variant, pair: Pair, glossary: Glossary, siblings: Sequence[Mapping]
) -> Row:
    """The row, with its conversion filled in from the glossary or from sibling records.

    Siblings count only if they all agree. A row that already says how to convert is unchanged.
    """
    row = pair.row
    if not (pair.torch and pair.paddle) or any(getattr(row, key) for key in _DECISION):
        return row
    if convert := shared_conversion(glossary, api, row):
        return row._replace(convert=convert)
    alike = _alike_rows(variant, pair, siblings)
    decisions = {tuple(getattr(other, key) for key in _DECISION) for other in alike}
    if len(decisions) != 1:
        return row
    return row._replace(**dict(zip(_DECISION, decisions.pop(), strict=True)))


def _alike_rows(variant: Variant, pair: Pair, siblings: Sequence[Mapping]) -> Iterator[Row]:
    """The siblings' rows for the same two parameters, if their code would be valid here too."""
    key = _decision_key(variant, pair)
    for other in (other for sibling in siblings for other in sibling.variants):
        lacking = _readable_names(other) - _readable_names(variant)
        for twin in other.pairs:
            words = re.findall(r"\w+", f"{twin.row.set} {twin.row.convert}")
            if _decision_key(other, twin) == key and lacking.isdisjoint(words):
                yield twin.row


def _decision_key(variant: Variant, pair: Pair) -> object:
    """A key that is equal for rows with the same Paddle family, parameter names and defaults."""
    target = variant.section.paddle
    sides = [
        (one.name, default_value(one.default or "")) for one in (pair.torch, pair.paddle) if one
    ]
    return target and family_of(target.api.lower().replace(".tensor.", ".")), sides


def _readable_names(variant: Variant) -> set[str]:
    """The names that a row's code may read. In a method, `input` means the receiver."""
    names = set(variant.torch.parameters if variant.torch else ())
    return names if "input" in names else names | {"self", "input"}
