"""Updating a record to match the snapshot, as far as that needs no judgement."""

import ast
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from mapdoc.calls.operators import is_operator
from mapdoc.calls.syntax import names_read, nodes_of, own_names, parse_expression
from mapdoc.catalogue import drift
from mapdoc.catalogue.decisions import decided_row, siblings_of
from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Pair, Variant, resolve
from mapdoc.catalogue.pairing import TODO, with_hidden_out
from mapdoc.conversion.scripts import with_names_replaced
from mapdoc.core.source import Source
from mapdoc.observed.listing import Api
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.model import Caveat, Record, Row, Section
from mapdoc.records.project import Project
from mapdoc.records.reader import read_record
from mapdoc.records.signature import Parameter, Signature, parse_signature
from mapdoc.records.splice import spliced
from mapdoc.records.writer import to_data

# A record that ignores one of these rules differs from the snapshot on purpose, and is skipped.
_SNAPSHOT_RULES = {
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
    """The new text, or None if the file's layout prevents editing it in place."""
    changes: list[str]
    left: list[str]
    """The follow-up edits that are left to the record's author."""


def updated(source: Source, record: Record, snapshot: Snapshot, project: Project) -> Update:
    """Bring a record's signatures and rows up to date with the snapshot. Writes no file."""
    if record.state or record.alias_of or _SNAPSHOT_RULES & record.ignore.keys():
        return Update(source, [], [])
    updaters = [_SectionUpdater(record.api, one, snapshot, project) for one in record.sections]
    result: Source | None = source
    # Rows are changed first and added afterwards, so that old and new rows are easily told apart.
    for step in (_SectionUpdater.mend, _SectionUpdater.add_rows):
        main, *overloads = map(step, updaters)
        new = record._replace(main=main, overloads=tuple(overloads))
        new = new._replace(caveats=_renamed_caveats(new, updaters))
        if result and new != record:
            result = spliced(result, to_data(record), to_data(new))
            reread, problems = read_record(result)
            result = None if problems or to_data(reread) != to_data(new) else result
        record = new
    changes = [change for updater in updaters for change in updater.changes]
    left = [task for updater in updaters for task in updater.manual_tasks(record)]
    return Update(result, changes, list(dict.fromkeys(left)))


def _renamed_caveats(record: Record, updaters: list["_SectionUpdater"]) -> tuple[Caveat, ...]:
    """The record's caveats, with renamed torch parameters replaced in each `if`.

    A condition applies to all overloads, so a name that any overload still has is kept.
    """
    kept = {
        name for one in record.sections for name in parse_signature(one.signature or "").parameters
    }
    renames = {
        old: new for one in updaters for old, new in one.renames["torch"].items() if old not in kept
    }
    return tuple(one._replace(if_=_renamed_code(one.if_, renames)) for one in record.caveats)


class _SectionUpdater:
    """Updates one section step by step, and describes each change in `changes`."""

    def __init__(self, api: str, section: Section, snapshot: Snapshot, project: Project) -> None:
        self.api = api
        self.section = section
        self.project = project
        self.torch = snapshot.usable(api)
        # An operator passes its operands by position, and cannot reach any other parameter.
        target = section.paddle
        self.paddle = (
            snapshot.usable(target.api) if target and not is_operator(target.api) else None
        )
        self.changes: list[str] = []
        self.gained: dict[str, list[str]] = {"torch": [], "paddle": []}
        self.renames: dict[str, dict[str, str]] = {"torch": {}, "paddle": {}}

    def _variant(self) -> Variant:
        return resolve(Record(self.api, main=self.section), "", self.project.glossary).variants[0]

    def mend(self) -> Section:
        """Update the signatures and the existing rows. Returns the new section."""
        before = self._variant().pairs
        if self.torch:
            self._mend_signature("torch", self.torch)
        if self.paddle:
            self._mend_signature("paddle", self.paddle)
            self._pair_gained(self.paddle)
            self._mark_aliases(self.paddle)
        if self.changes:
            self._reset_default_decisions(before)
            rows = enumerate(zip(before, self._variant().pairs, strict=True))
            self._decide({at for at, (old, new) in rows if new.row.paddle and not old.row.paddle})
        return self.section

    def manual_tasks(self, record: Record) -> Iterator[str]:
        """Yield a message for each renamed parameter whose old name remains in code."""
        expressions = [self.section.recipe, *(caveat.if_ for caveat in record.caveats)]
        expressions += [code for row in self.section.params for code in (row.set, row.convert)]
        fixes = [caveat.fix for caveat in record.caveats if caveat.fix]
        fix_codes = [code for fix in fixes for code in fix.codes]
        expressions += fix_codes
        # A fix may call a parameter by its name on either side.
        in_fixes = {name for fix in fixes for name in fix.arguments}.union(
            *map(names_read, fix_codes)
        )
        torch_code = [example.torch for example in record.all_examples]
        paddle_code = [example.paddle for example in record.all_examples]
        paddle_code += [*expressions, *(caveat.remedy for caveat in record.caveats)]
        used = {
            "torch": _keywords_passed(torch_code).union(in_fixes, *map(names_read, expressions)),
            "paddle": _keywords_passed(paddle_code) | in_fixes,
        }
        for side, renames in self.renames.items():
            for old, new in renames.items():
                if old in used[side]:
                    yield f"code still has `{old}`, which may have to be `{new}`"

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
        renames = self.renames[side] = _find_renames(old, new, api)
        self.gained[side] = [
            name for name in new.parameters if not old.get(name) and name not in renames.values()
        ]
        if renames:
            self._rename(side, renames)

    def _rename(self, side: str, renames: dict[str, str]) -> None:
        torch_names, paddle_names = (renames, {}) if side == "torch" else ({}, renames)
        for at, row in enumerate(self.section.params):
            self._edit_row(
                at,
                torch=tuple(torch_names.get(name, name) for name in row.torch),
                paddle=tuple(paddle_names.get(name, name) for name in row.paddle),
                set=_renamed_code(row.set, torch_names),
                convert=_renamed_code(row.convert, torch_names),
            )
        examples = tuple(
            example._replace(for_=tuple(torch_names.get(name, name) for name in example.for_))
            for example in self.section.examples
        )
        recipe = _renamed_code(self.section.recipe, torch_names)
        self.section = self.section._replace(examples=examples, recipe=recipe)
        self.changes += [f"`{old}` is now `{new}`" for old, new in renames.items()]

    def _pair_gained(self, paddle: Api) -> None:
        """Pair each torch-only row with the parameter that Paddle has since gained for it."""
        variant = self._variant()
        has_row = {name for row in self.section.params for name in row.paddle}
        for at, pair in enumerate(variant.pairs):
            name = drift.gained_parameter(variant, pair, paddle)
            if name and name not in has_row and variant.paddle and variant.paddle.get(name):
                self._edit_row(at, paddle=(name,), action=None, convert=None)
                self.changes.append(f"`{pair.name}` now pairs with Paddle's `{name}`")

    def _mark_aliases(self, paddle: Api) -> None:
        for at, pair in enumerate(self._variant().pairs):
            if drift.lacks_alias_mark(pair, paddle):
                self._edit_row(at, keyword_alias=True)
                self.changes.append(f"Paddle accepts `{pair.name}=`")
            elif pair.row.keyword_alias and (
                drift.alias_works(pair, paddle) is False or (pair.row.paddle and not pair.renamed)
            ):
                self._edit_row(at, keyword_alias=False)
                self.changes.append(f"`{pair.name}` is no keyword alias")

    def _reset_default_decisions(self, before: tuple[Pair, ...]) -> None:
        """Remove a row's `set` or `same_default` if the default that it refers to has changed."""
        for at, (old, pair) in enumerate(zip(before, self._variant().pairs, strict=True)):
            row, torch_changed = pair.row, _default_changed(old.torch, pair.torch)
            if row.set and torch_changed:
                self._edit_row(at, set=None)
                self.changes.append(f"`{pair.name}` has a new default, and loses `set: {row.set}`")
            if row.same_default and (torch_changed or _default_changed(old.paddle, pair.paddle)):
                self._edit_row(at, same_default=False)
                self.changes.append(f"`{pair.name}` has a new default, and loses `same_default`")

    def _decide(self, places: set[int]) -> None:
        """Fill in the rows at these indexes, from the glossary or from related APIs' records."""
        variant = self._variant()
        siblings = siblings_of(self.project, self.api) if places else []
        for at in places:
            row = decided_row(self.api, variant, variant.pairs[at], self.project.glossary, siblings)
            self._edit_row(at, **row._asdict())

    def _edit_row(self, at: int, /, **fields: Any) -> None:
        rows = list(self.section.params)
        rows[at] = rows[at]._replace(**fields)
        self.section = self.section._replace(params=tuple(rows))

    def add_rows(self) -> Section:
        """Add a row for each new parameter, if the section has a table. Returns the new section."""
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
                row = row._replace(note=None if self.project.glossary.note(self.api, row) else TODO)
                rows.insert(_insertion_index(rows, row, variant.torch), row)
                self.changes.append(f"`{name}` has a new row")
        self.section = self.section._replace(params=tuple(rows))
        self._decide({at for at, row in enumerate(rows) if row not in variant.section.params})
        return self.section


def _keywords_passed(scripts: list[str | None]) -> set[str | None]:
    return {node.arg for node in nodes_of(*scripts) if isinstance(node, ast.keyword)}


def _default_changed(old: Parameter | None, new: Parameter | None) -> bool:
    return bool(old and new and not same_default(old.default or "", new.default or ""))


def _insertion_index(rows: list[Row], row: Row, torch: Signature) -> int:
    """Where a new row belongs: in the order of torch's signature, or last if it is Paddle-only."""
    if not row.torch:
        return len(rows)
    order = list(torch.parameters)
    earlier = order[: order.index(row.torch[0])]
    return max((at + 1 for at, one in enumerate(rows) if set(one.torch) & set(earlier)), default=0)


def _find_renames(old: Signature, new: Signature, api: Api) -> dict[str, str]:
    """Map each removed parameter to the new parameter that replaces it.

    A replacement has the old name as an alias, or has the same position, kind and default.
    """
    renames = {name: api.aliases[name] for name in old.parameters if name in api.aliases}
    for was, now in zip(old.parameters.values(), new.parameters.values(), strict=False):
        alike = was.default == now.default or same_default(was.default or "", now.default or "?")
        if alike and was.kind == now.kind != "keyword" and "name" not in (was.name, now.name):
            renames.setdefault(was.bare_name, now.bare_name)
    return {was: now for was, now in renames.items() if not (new.get(was) or old.get(now))}


def _renamed_code(code: str | None, renames: Mapping[str, str]) -> str | None:
    """Rename the variables of an expression. A rename that would clash with a name is skipped."""
    if code is None or not renames or (tree := parse_expression(code)) is None:
        return code
    read = names_read(code)
    taken = read | own_names(tree)
    renames = {old: new for old, new in renames.items() if old in read and new not in taken}
    return code.replace(code.strip(), with_names_replaced(code.strip(), tree, renames))
