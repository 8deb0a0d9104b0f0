"""The facts about an API that indexes, search and downloads need. They are kept between builds."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mapdoc.calls.syntax import nodes_of
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.resolved import Resolved
from mapdoc.observed.differences import Difference
from mapdoc.observed.evidence import Status
from mapdoc.records.fields import Text
from mapdoc.records.model import State
from mapdoc.records.naming import is_method
from mapdoc.views.hazards import hazards, prefix_trap
from mapdoc.views.label import Label, label_from, why_unverified
from mapdoc.views.releases import since_of

# A mention counts for search even in a note, a comment or an import.
_PADDLE_NAME = re.compile(r"\bpaddle\.(?:\w+\.)*(\w+)")


class Summary(NamedTuple):
    api: str
    number: int | None
    category: int
    alias_of: str | None
    state: State | None
    real: str
    """For an alias, the API that it leads to. Otherwise the same as `api`."""
    role: str
    """Its object type in `objects.inv`, such as `function` or `class`."""
    targets: Sequence[str]
    alternatives: Sequence[str]
    parameters: Sequence[str]
    unsupported: Sequence[str]
    gist: Text | None
    """One line about it: the record's `reason`, or else its `description`."""
    notes: Sequence[Text]
    status: Status
    label: Label | None
    why_unverified: str
    wrong_namesake: str | None
    """The Paddle API of the same name, if using that one would be a mistake."""
    silent_reach: int | None
    """Which calls its likeliest silent difference affects, as a `Reach`. None if it has none."""
    silent_caveats: Sequence[tuple[int, Text]]
    """The caveats about silent differences, each as its number on the page and its note."""
    silent: Difference | None
    """The worst measured difference in values. Set only if some silent difference has no caveat."""
    paddle_names: Sequence[str]
    """For search: the last part of each Paddle name that its code uses or its notes mention."""
    errors: Sequence[str]
    """The error messages that Paddle gave when the record was verified."""
    since: str | None


def summary_of(resolved: Resolved) -> Summary:
    mapping, real, evidence, *_ = resolved
    record = mapping.record
    rows = [pair.row for variant in mapping.variants for pair in variant.pairs]
    found = hazards(resolved)
    silent = [hazard for hazard in found if hazard.is_silent]
    values = (one for one in resolved.differences if one.kind == "value")
    return Summary(
        mapping.api,
        record.number,
        mapping.category,
        record.alias_of,
        record.state,
        real.api,
        _object_role(mapping),
        resolved.targets,
        [other.api for other in record.alternatives],
        [*dict.fromkeys(name.lstrip("*") for row in rows for name in (*row.torch, *row.paddle))],
        resolved.unsupported,
        record.reason or record.description,
        [note for note in _notes(mapping) if note],
        evidence.status,
        label_from(resolved, found),
        why_unverified(resolved),
        trap.namesake if (trap := prefix_trap(resolved)) else None,
        silent[0].reach if silent else None,
        [(hazard.number, hazard.caveat.note) for hazard in silent if hazard.caveat],
        next(values, None) if any(hazard.caveat is None for hazard in silent) else None,
        _paddle_names(mapping),
        _errors(resolved),
        since_of(resolved),
    )


def _object_role(mapping: Mapping) -> str:
    """The API's object type in Sphinx's Python domain."""
    if mapping.has_page and mapping.record.main.signature is None:
        return "attribute" if is_method(mapping.api) else "data"
    if is_method(mapping.api):
        return "method"
    return "class" if mapping.api.rpartition(".")[2][:1].isupper() else "function"


def _paddle_names(mapping: Mapping) -> list[str]:
    """The last parts of the Paddle names in a record's notes and on the Paddle side of its code."""
    record = mapping.record
    pairs = [(example.torch, example.paddle) for example in record.examples]
    pairs += [
        (caveat.example and caveat.example.torch, caveat.remedy) for caveat in mapping.caveats
    ]
    pairs += [("", section.recipe) for section in record.sections]
    pairs += [("", code) for caveat in mapping.caveats if caveat.fix for code in caveat.fix.codes]
    names = {name for note in _notes(mapping) if note for name in _PADDLE_NAME.findall(note.zh)}
    for torch, paddle in pairs:
        used = {*_PADDLE_NAME.findall(paddle or ""), *_called_attributes(paddle or "")}
        names |= {name for name in used if name not in (torch or "")}
    return sorted(names)


def _called_attributes(code: str) -> Iterator[str]:
    for node in nodes_of(code):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            yield node.func.attr


def _errors(resolved: Resolved) -> list[str]:
    """The distinct error messages that Paddle gave when the record was verified."""
    results = [found.paddle_result for found in resolved.differences]
    results += [run.paddle_result for run in resolved.evidence.caveats if run]
    return [*dict.fromkeys(r.removeprefix("raises ") for r in results if r.startswith("raises "))]


def _notes(mapping: Mapping) -> Iterator[Text | None]:
    for variant in mapping.variants:
        yield variant.section.prose
        yield variant.section.returns.note if variant.section.returns else None
        yield from (pair.note for pair in variant.pairs)
        yield from (example.title for example in variant.section.examples)
    yield from (caveat.note for caveat in mapping.caveats)
