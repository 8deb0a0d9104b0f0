"""Building a record from a parsed page. The record's strings keep their offsets in the page."""

import builtins
import re
from collections.abc import Iterable, Sequence
from os.path import basename

from mapdoc.catalogue.category import Category, claimed_categories
from mapdoc.catalogue.defaults import same_default
from mapdoc.core.source import Located, Source, located
from mapdoc.records.fields import Text
from mapdoc.records.model import Action, Record, Returns, Row, RowDifference, Section, State, Target
from mapdoc.records.naming import api_of_stem, is_api_name
from mapdoc.records.signature import parse_signature
from mapdoc.upstream.claims import summary_claims
from mapdoc.upstream.escaping import with_bars
from mapdoc.upstream.grammar import MOVED
from mapdoc.upstream.read.examples import read_examples
from mapdoc.upstream.read.page import ApiBlock, PageSection, TableRow, Title
from mapdoc.upstream.spans import joined, respelled

STATES: dict[tuple[Category, ...], State] = {
    (Category.REMOVABLE,): "removable",
    (Category.MISSING,): "missing",
}
_MOVED_NAME = re.compile(r"(?<!Paddle 的 )`(\w+)`")
_ACTIONS: dict[str, Action] = {"rewrite": "rewrite", "drop": "drop", "unsupported": "unsupported"}


def api_of_path(path: str) -> str:
    return api_of_stem(basename(path).rpartition(".")[0])


def record_of(source: Source, title: Title | None, sections: Sequence[PageSection]) -> Record:
    label = title.label if title else None
    claimed = claimed_categories(label or "")
    main, *overloads = [_section(source, part, claimed, len(sections) > 1) for part in sections]
    torch = sections[0].torch
    state = STATES.get(claimed)
    return Record(
        api=_api(source, title, torch),
        category=label or None,
        url=torch.url or None if torch else None,
        state=state,
        reason=main.prose if state else None,
        main=main._replace(prose=None) if state else main,
        overloads=tuple(overloads),
    )


def _api(source: Source, title: Title | None, torch: ApiBlock | None) -> Located:
    """The page's API: the name that most of its title, heading, signature and file name give.

    The file name breaks a tie.
    """
    call = torch.call if torch else None
    stem = located(api_of_path(source.path), 0, 0)
    written = (title and title.name, torch and torch.name, call and call.name, stem)
    names = [name for name in written if isinstance(name, Located) and is_api_name(name)]
    return max(names, key=lambda name: ("." in name, names.count(name), name == stem), default=stem)


def _section(
    source: Source, part: PageSection, claimed: tuple[Category, ...], is_overload: bool
) -> Section:
    signature = _signature(part.torch)
    target = _target(part.paddle)
    written = part.rows
    moved = _moved_names(part)
    rows = _merged(
        (_row(row, claimed, signature, target) for row in written if not row.is_returns), moved
    )
    result = next((row for row in written if row.is_returns), None)
    names = {
        spelling for row in rows for n in row.torch + row.paddle for spelling in (n, n.lstrip("*"))
    }
    composite = target is not None and claimed == (Category.COMPOSITE,)
    if composite and is_overload:
        claims = (claim.categories for text in part.summary for claim in summary_claims(text))
        composite = claimed in claims
    return Section(
        signature=signature,
        paddle=target,
        composite=composite,
        by_keyword=bool(moved),
        prose=Text(joined(part.summary, "\n\n")) if part.summary else None,
        params=tuple(rows),
        returns=Returns(_action(result), _note(result), result.line.start) if result else None,
        examples=tuple(read_examples(source, part.examples, names)),
        at=part.at,
    )


def _signature(block: ApiBlock | None) -> Located | None:
    call = block.call if block else None
    return call.parameters if call else None


def _target(block: ApiBlock | None) -> Target | None:
    if block is None:
        return None
    call = block.call
    name = call.name if call and not is_api_name(block.name) else block.name
    at = block.heading.line.start
    return Target(name, _signature(block), block.url or None, at) if name else None


def _note(row: TableRow) -> Text | None:
    return Text(row.note) if row.note else None


def _action(row: TableRow) -> Action | None:
    """The action that a row's note states: the last unconditional one, or else the last."""
    decisions = [claim for claim in reversed(row.claims) if claim.kind in _ACTIONS]
    return _ACTIONS[max(decisions, key=lambda claim: claim.whole).kind] if decisions else None


def _row(
    row: TableRow, claimed: tuple[Category, ...], signature: str | None, target: Target | None
) -> Row:
    plain = Row(row.torch, row.paddle, note=_note(row), at=row.line.start)
    if not row.claims:
        return plain
    claims = {claim.kind: claim for claim in row.claims}
    values = {
        kind: respelled(claim.value, with_bars(claim.value))
        for kind, claim in claims.items()
        if claim.value and claim.whole and row.paddle
    }
    action = _action(row)
    paired = bool(row.torch and row.paddle)
    if "set" in values:
        values["set"] = respelled(values["set"], _as_python(values["set"], signature))
    elif paired and "set-like-torch" in claims:
        default = _differing_torch_default(row, signature, target)
        if default:
            values["set"] = located(default, row.note.start + claims["set-like-torch"].start)
    return plain._replace(
        keyword_alias=paired and "keyword-alias" in claims,
        same_default=paired and "same-default" in claims,
        differs=_difference(claims, row.note, claimed) if paired and action else None,
        action=action,
        set=values.get("set"),
        convert=values.get("convert"),
    )


def _as_python(value: str, signature: str | None) -> str:
    """A value from prose as Python: `reflect` becomes `'reflect'`, and `'True'` becomes `True`."""
    word = value.strip("'\"‘’")
    if word in ("True", "False", "None"):
        return word
    parameters = parse_signature(str(signature or "()"))
    is_defined = value == "self" or hasattr(builtins, value) or parameters.get(value)
    return (
        f"'{word}'" if word.isidentifier() and value[0] not in "'\"" and not is_defined else value
    )


def _difference(claims: Iterable[str], note: str, claimed: tuple[Category, ...]) -> RowDifference:
    if "type-differs" in claims or "usage-differs" in claims:
        return "type" if "type-differs" in claims else "usage"
    if claimed in ((Category.TYPE_DIFFERS,), (Category.USAGE_DIFFERS,)):
        return "type" if claimed == (Category.TYPE_DIFFERS,) else "usage"
    return "type" if "类型不" in note or "仅支持 Tensor" in note else "usage"


def _differing_torch_default(
    row: TableRow, signature: str | None, target: Target | None
) -> str | None:
    """The default of the row's torch parameter, if Paddle's default is different."""
    if not (signature and target and target.signature):
        return None
    torch = parse_signature(str(signature)).get(row.torch[0])
    paddle = parse_signature(str(target.signature)).get(row.paddle[0])
    if not (torch and torch.default and paddle):
        return None
    return None if paddle.default and same_default(torch.default, paddle.default) else torch.default


def _moved_names(part: PageSection) -> set[str]:
    """The parameters that the page says to pass by keyword, in a row or above the table."""
    rows = [row for row in part.rows if any(claim.kind == "moved" for claim in row.claims)]
    sentences = [text for text in part.summary if MOVED in text and part.rows]
    return {
        *(name for row in rows for name in row.torch or row.paddle),
        *(name for text in sentences for name in _MOVED_NAME.findall(text)),
    }


def _merged(rows: Iterable[Row], moved: set[str]) -> list[Row]:
    """Merge rows in which several torch parameters share one Paddle parameter and one note."""
    groups: dict[object, list[Row]] = {}
    for row in rows:
        is_repeatable = row.differs and moved.isdisjoint(row.torch)
        groups.setdefault((row.paddle, row.note) if is_repeatable else row.at, []).append(row)
    return [
        group[0]._replace(torch=tuple([name for row in group for name in row.torch]))
        for group in groups.values()
    ]
