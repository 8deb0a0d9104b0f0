"""Deriving how each row of a record differs, and the record's category. Nothing else does so."""

import builtins
import re
from keyword import kwlist
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.defaults import same_default
from mapdoc.records.fields import Text
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Action, Caveat, Record, Row, Section
from mapdoc.records.naming import is_method, is_same_member
from mapdoc.records.shims import Shim, shims_needed
from mapdoc.records.signature import Parameter, Signature, bare_names, parse_signature

_WORD = re.compile(r"""(?<![\w.'"])\w+""")
_NEVER_SHIMS = frozenset({"paddle", "self", "result", *kwlist, *dir(builtins)})


class Pair(NamedTuple):
    """A row, completed from the glossary and the signatures."""

    row: Row
    note: Text | None
    action: Action | None
    torch: Parameter | None
    paddle: Parameter | None
    renamed: bool
    default_differs: bool
    moved: bool
    """Whether the argument, passed by position, would land on another Paddle parameter."""
    category: Category
    """The category that this row alone would give its record."""
    convert: str | None = None
    """The row's `convert`, or else the glossary's rewrite of a parameter that Paddle lacks."""
    into: str | None = None
    """The torch argument that the glossary's rewrite replaces. None if it wraps the result."""

    @property
    def name(self) -> str:
        return str((self.row.torch or self.row.paddle or ("",))[0])


class Variant(NamedTuple):
    """A section of a record, with its signatures parsed and its rows completed.

    A signature is None for an attribute, or for a side that the section lacks.
    """

    section: Section
    torch: Signature | None
    paddle: Signature | None
    receiver: Parameter | None
    """Where a method maps to a function: the Paddle parameter that takes `self`."""
    pairs: tuple[Pair, ...]
    category: Category
    unlisted: tuple[Pair, ...] = ()
    """Implied rows, for the source parameters that the table does not list."""

    @property
    def reads(self) -> set[str]:
        """The names that the rows' `convert` and `set` expressions mention."""
        codes = [c for p in self.pairs if p.row.paddle for c in (p.row.convert, p.row.set) if c]
        return set(_WORD.findall(" ".join(codes)))


class Mapping(NamedTuple):
    """A record with what is derived from it and from the glossary."""

    record: Record
    path: str
    variants: tuple[Variant, ...]
    category: Category
    caveats: tuple[Caveat, ...]
    """The record's caveats, completed from the glossary."""
    shims: tuple[Shim, ...] = ()
    """The shims that its fixes, remedies, recipes and rows use."""

    def __hash__(self) -> int:
        """Hash by path, for caches, since some fields hold dicts."""
        return hash(self.path)

    @property
    def signatures(self) -> list[Signature]:
        return [variant.torch for variant in self.variants if variant.torch]

    @property
    def api(self) -> str:
        return str(self.record.api)

    @property
    def target(self) -> str | None:
        """The Paddle API of the first section."""
        paddle = self.record.main.paddle
        return str(paddle.api) if paddle else None

    @property
    def has_page(self) -> bool:
        """Whether the API has its own Markdown page.

        An alias or an API with no mapping does not: upstream lists those only in its index.
        """
        return self.category < Category.REMOVABLE


def resolve(record: Record, path: str, glossary: Glossary) -> Mapping:
    variants = tuple(
        [resolve_section(record.api, section, glossary) for section in record.sections]
    )
    if record.state:
        category = Category.REMOVABLE if record.state == "removable" else Category.MISSING
    elif record.alias_of:
        category = Category.ALIAS
    else:
        category = max([variant.category for variant in variants])
    caveats = tuple(map(glossary.completed, record.caveats))
    return Mapping(record, path, variants, category, caveats, _shims(variants, caveats, glossary))


def _shims(
    variants: tuple[Variant, ...], caveats: tuple[Caveat, ...], glossary: Glossary
) -> tuple[Shim, ...]:
    codes = [recipe for variant in variants for recipe in variant.section.recipes]
    codes += [
        code for one in variants for pair in one.pairs for code in (pair.convert, pair.row.set)
    ]
    older_rows = (row for one in variants for older in one.section.older for row in older.params)
    codes += [code for row in older_rows for code in (row.convert, row.set)]
    codes += [code for caveat in caveats if caveat.fix for code in caveat.fix.codes]
    codes += [caveat.remedy for caveat in caveats]
    words = set(_WORD.findall(" ".join(filter(None, codes))))
    # Most records name only their parameters, and need not read the file of shims.
    words -= {name for one in variants if one.torch for name in one.torch.parameters}
    words = {word for word in words - _NEVER_SHIMS if word.isidentifier()}
    return shims_needed([*glossary.shims.values()], words) if words else ()


def resolve_section(api: str, section: Section, glossary: Glossary) -> Variant:
    target = section.paddle
    torch = _parsed(section.signature)
    paddle = _parsed(target.signature) if target else None
    receiver = None
    if target and paddle and is_method(api) and not is_method(target.api):
        receiver = _receiver(section, target.api, paddle)
    torch_places = {name: place for place, name in enumerate(torch.positional if torch else ())}
    paddle_order = (paddle.positional if paddle else [])[receiver is not None :]
    pairs = []
    for row in (*section.params, *_unlisted_rows(section, torch, paddle, receiver)):
        place = torch_places.get(row.torch[0]) if len(row.torch) == len(row.paddle) == 1 else None
        moved = place is not None and _moved(row.paddle[0], place, paddle, paddle_order)
        pairs.append(_pair(api, row, torch, paddle, moved, glossary))
    listed, unlisted = pairs[: len(section.params)], pairs[len(section.params) :]
    category = _category(api, section, listed)
    return Variant(section, torch, paddle, receiver, tuple(listed), category, tuple(unlisted))


def _unlisted_rows(
    section: Section, torch: Signature | None, paddle: Signature | None, receiver: Parameter | None
) -> list[Row]:
    """Rows for unlisted parameters: paired by name, or else, if required, by position."""
    listed = {name.lstrip("*") for row in section.params for name in row.torch}
    left = [
        (name, item)
        for name, item in (torch.parameters.items() if torch else ())
        if name not in listed and name != "self" and item.kind != "kwargs"
    ]
    if not (left and torch):
        return []
    taken = {name for row in section.params for name in bare_names(row.paddle)}
    theirs = paddle.parameters.items() if paddle and not section.recipe else ()
    free = {name: item for name, item in theirs if name not in taken and item is not receiver}
    places = [name for name, item in free.items() if item.required and not torch.get(name)]
    rows = []
    for name, item in left:
        other = name if name in free else places.pop(0) if item.required and places else None
        rows.append(Row((name,), (other,) if other else ()))
    return rows


def _parsed(signature: str | None) -> Signature | None:
    return None if signature is None else parse_signature(str(signature))


def _receiver(section: Section, target: str, paddle: Signature) -> Parameter | None:
    """The first parameter of a Paddle function, if it is free to take a method's `self`."""
    first = next(iter(paddle.parameters.values()), None)
    if first is None or not first.required or target.rpartition(".")[2][:1].isupper():
        return None
    paired = any(row.torch and first.name in row.paddle for row in section.params)
    return None if paired else first


def _moved(name: str, place: int, paddle: Signature | None, order: list[str]) -> bool:
    return bool(paddle and name in paddle.parameters) and order[place : place + 1] != [name]


def _pair(
    api: str,
    row: Row,
    torch_signature: Signature | None,
    paddle_signature: Signature | None,
    moved: bool,
    glossary: Glossary,
) -> Pair:
    torch = torch_signature.get(row.torch[0]) if torch_signature and row.torch else None
    paddle = paddle_signature.get(row.paddle[0]) if paddle_signature and row.paddle else None
    action = row.action or glossary.action(api, row)
    renamed = default_differs = False
    convert, into = row.convert, None
    if not row.paddle:
        category = Category.TORCH_MORE
        action = row.action or ("rewrite" if convert else action)
        if action == "rewrite" and not convert and (term := glossary.rewrite(api, row)):
            convert, into = term.convert, term.into
    elif not row.torch:
        category = Category.PADDLE_MORE
    else:
        renamed = [name.lstrip("*") for name in row.torch] != [n.lstrip("*") for n in row.paddle]
        if row.differs or row.convert or action or len(row.torch) != len(row.paddle):
            category = Category.TYPE_DIFFERS if row.differs == "type" else Category.USAGE_DIFFERS
            action = action or "rewrite"
        elif default_differs := _default_differs(row, torch, paddle):
            category = Category.DEFAULT_DIFFERS
        elif renamed and not row.keyword_alias:
            category = Category.RENAMED
        else:
            category = Category.CALL_DIFFERS if moved else Category.IDENTICAL
    note = row.note or glossary.note(api, row)
    return Pair(
        row, note, action, torch, paddle, renamed, default_differs, moved, category, convert, into
    )


def _default_differs(row: Row, torch: Parameter | None, paddle: Parameter | None) -> bool:
    if row.set is not None:
        return True
    # Where torch requires the argument, every call passes it, so Paddle's default never applies.
    if row.same_default or torch is None or paddle is None or torch.default is None:
        return False
    return paddle.required or not same_default(torch.default, paddle.default or torch.default)


def _category(api: str, section: Section, pairs: list[Pair]) -> Category:
    target = section.paddle
    if target is None or section.composite:
        return Category.COMPOSITE
    if section.returns and section.returns.action:
        return Category.RETURN_DIFFERS
    same_name = api.startswith("torch.") and target.api == f"paddle{api.removeprefix('torch')}"
    # Code that reads an attribute does not name its class.
    same_name = same_name or (section.signature is None and is_same_member(api, target.api))
    same_call = same_name and (section.signature is None) == (target.signature is None)
    floor = Category.IDENTICAL if same_call else Category.CALL_DIFFERS
    return max([floor, *(pair.category for pair in pairs)])
