"""The changes to a record that follow from the snapshot alone."""

from typing import NamedTuple

from mapdoc.catalogue import drift
from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Variant, resolve
from mapdoc.catalogue.pairing import TODO, with_hidden_out
from mapdoc.core.source import Source
from mapdoc.observed.listing import Api
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Record, Row, Section
from mapdoc.records.reader import read_record
from mapdoc.records.signature import Signature, parse_signature
from mapdoc.records.splice import spliced
from mapdoc.records.writer import to_data

# A record that ignores one of these has been written against the snapshot on purpose.
_OVERRULED = {
    "framework/omitted-parameter",
    "framework/paddle-has-parameter",
    "framework/rejected-alias",
    "framework/stale-default",
    "framework/stale-name",
    "framework/stale-order",
    "framework/unmarked-alias",
}


class Update(NamedTuple):
    source: Source | None
    """None where the file is laid out so that the changes could not be made in place."""
    changes: list[str]


def updated(source: Source, record: Record, snapshot: Snapshot, glossary: Glossary) -> Update:
    if record.state or record.alias_of or _OVERRULED & record.ignore.keys():
        return Update(source, [])
    updaters = [_Updater(record.api, one, snapshot, glossary) for one in record.sections]
    result: Source | None = source
    # Rows are changed first and added afterwards, so that old and new rows are easily told apart.
    for step in (_Updater.mend, _Updater.add_rows):
        main, *overloads = map(step, updaters)
        new = record._replace(main=main, overloads=tuple(overloads))
        if result and new != record:
            result = spliced(result, to_data(record), to_data(new))
            reread, problems = read_record(result)
            result = None if problems or to_data(reread) != to_data(new) else result
        record = new
    return Update(result, [change for updater in updaters for change in updater.changes])


class _Updater:
    def __init__(self, api: str, section: Section, snapshot: Snapshot, glossary: Glossary) -> None:
        self.api = api
        self.section = section
        self.glossary = glossary
        self.torch = snapshot.usable(api)
        self.paddle = snapshot.usable(section.paddle.api) if section.paddle else None
        self.changes: list[str] = []
        self.gained: dict[str, list[str]] = {"torch": [], "paddle": []}

    def _variant(self) -> Variant:
        return resolve(Record(self.api, main=self.section), "", self.glossary).variants[0]

    def mend(self) -> Section:
        if self.torch:
            self._mend_signature("torch", self.torch)
        if self.paddle:
            self._mend_signature("paddle", self.paddle)
            self._pair_gained(self.paddle)
            self._mark_aliases(self.paddle)
        return self.section

    def _mend_signature(self, side: str, api: Api) -> None:
        variant = self._variant()
        old: Signature | None = getattr(variant, side)
        comparison = drift.compare(variant, side, api)
        target = self.section.paddle
        text = comparison.nearest if comparison else None
        if side == "paddle" and target and target.signature and not self.section.composite:
            text = with_hidden_out(api, text or target.signature, self.section.signature)
        if old is None or text is None or (new := parse_signature(str(text))) == old:
            return
        if side == "paddle" and target:
            self.section = self.section._replace(paddle=target._replace(signature=text))
        else:
            self.section = self.section._replace(signature=text)
        self.changes.append(f"`{api.api}` is now `{text}`")
        renames = _renames(old, new, api)
        self.gained[side] = [
            name for name in new.parameters if not old.get(name) and name not in renames.values()
        ]
        if renames:
            self._rename(side, renames)

    def _rename(self, side: str, renames: dict[str, str]) -> None:
        def renamed(names: tuple[str, ...], owner: str) -> tuple[str, ...]:
            return tuple(renames.get(name, name) for name in names) if owner == side else names

        rows = [
            row._replace(torch=renamed(row.torch, "torch"), paddle=renamed(row.paddle, "paddle"))
            for row in self.section.params
        ]
        examples = [one._replace(for_=renamed(one.for_, "torch")) for one in self.section.examples]
        self.section = self.section._replace(params=tuple(rows), examples=tuple(examples))
        self.changes += [f"`{old}` is now `{new}`" for old, new in renames.items()]

    def _pair_gained(self, paddle: Api) -> None:
        variant = self._variant()
        has_row = {name for row in self.section.params for name in row.paddle}
        rows = []
        for pair in variant.pairs:
            row, name = pair.row, drift.gained_parameter(variant, pair, paddle)
            if name and name not in has_row and variant.paddle and variant.paddle.get(name):
                row = row._replace(paddle=(name,), action=None)
                self.changes.append(f"`{pair.name}` now pairs with Paddle's `{name}`")
            rows.append(row)
        self.section = self.section._replace(params=tuple(rows))

    def _mark_aliases(self, paddle: Api) -> None:
        rows = []
        for pair in self._variant().pairs:
            row = pair.row
            if drift.lacks_alias_mark(pair, paddle):
                row = row._replace(keyword_alias=True)
                self.changes.append(f"Paddle accepts `{pair.name}=`")
            elif row.keyword_alias and (
                drift.alias_works(pair, paddle) is False or (row.paddle and not pair.renamed)
            ):
                row = row._replace(keyword_alias=False)
                self.changes.append(f"`{pair.name}` is no keyword alias")
            rows.append(row)
        self.section = self.section._replace(params=tuple(rows))

    def add_rows(self) -> Section:
        """Rows for new parameters, in a section that has a table."""
        variant = self._variant()
        rows = list(self.section.params)
        if not (rows and variant.torch and variant.paddle) or self.section.composite:
            return self.section
        for side, signature in (("torch", variant.torch), ("paddle", variant.paddle)):
            for name in self.gained[side]:
                parameter = signature.parameters[name]
                exempt = parameter is variant.receiver or parameter.kind == "kwargs"
                if exempt or name == "name" or any(name in getattr(row, side) for row in rows):
                    continue
                free = variant.paddle.get(name) and not any(name in row.paddle for row in rows)
                row = Row((name,) if side == "torch" else (), (name,) if free else ())
                row = row._replace(note=None if self.glossary.note(self.api, row) else TODO)
                rows.insert(_place(rows, row, variant.torch), row)
                self.changes.append(f"`{name}` has a new row")
        self.section = self.section._replace(params=tuple(rows))
        return self.section


def _renames(old: Signature, new: Signature, api: Api) -> dict[str, str]:
    """A name that is gone, where an alias or the same place and default point to a new one."""
    renames = {name: api.aliases[name] for name in old.parameters if name in api.aliases}
    for was, now in zip(old.parameters.values(), new.parameters.values(), strict=False):
        alike = was.default == now.default or same_default(was.default or "", now.default or "?")
        if alike and was.kind == now.kind != "keyword" and "name" not in (was.name, now.name):
            renames.setdefault(was.bare_name, now.bare_name)
    return {was: now for was, now in renames.items() if not (new.get(was) or old.get(now))}


def _place(rows: list[Row], row: Row, torch: Signature) -> int:
    """Rows follow the source's signature, and those that only Paddle has come last."""
    if not row.torch:
        return len(rows)
    order = list(torch.parameters)
    earlier = order[: order.index(row.torch[0])]
    return max((at + 1 for at, one in enumerate(rows) if set(one.torch) & set(earlier)), default=0)
