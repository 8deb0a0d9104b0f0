"""The ways to write a section in Paddle: its own, and those for older releases."""

from typing import NamedTuple

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.mapping import Mapping, Pair, Variant, resolve_section
from mapdoc.catalogue.plan import plan_of
from mapdoc.observed.releases import Features, stored_releases
from mapdoc.records.fields import Text
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Older, Row, Section
from mapdoc.records.project import Project
from mapdoc.records.signature import bare_names, parse_signature


class Spelling(NamedTuple):
    variant: Variant
    note: Text | None
    key: str
    results: dict[str, Features]
    """By release."""


def spellings_of(project: Project, real: Mapping, variant: Variant) -> list[Spelling]:
    """The section's own, then one with Paddle's own keywords, then those that the record gives."""
    project = project.owner_of(real.api)
    glossary, releases, plan = project.glossary, stored_releases(project), plan_of(real.api, real)
    rows = tuple(_native(real.api, pair, glossary) for pair in (*variant.pairs, *variant.unlisted))
    native = variant.section._replace(params=rows)
    sections = [(native, None), *((_as_section(native, one), one.note) for one in native.older)]
    others = [(resolve_section(real.api, section, glossary), note) for section, note in sections]
    if rows == tuple(pair.row for pair in (*variant.pairs, *variant.unlisted)):
        del others[0]
    spellings = []
    for each, note in ((variant, None), *others):
        digest = fingerprint(plan._replace(probed=(each,)))
        key = f"{real.api} {digest[:6]}{digest[17:19]}"
        spellings.append(Spelling(each, note, key, releases.results(key)))
    return spellings


def _native(api: str, pair: Pair, glossary: Glossary) -> Row:
    """Without what Paddle took over from torch: keywords, `*sizes`, and options like `device`."""
    row = pair.row._replace(keyword_alias=False)
    if not (pair.torch and pair.paddle) or pair.action:
        return row
    if pair.paddle.kind == "keyword" and glossary.rewrite(api, Row(row.torch)):
        return Row(row.torch, action="rewrite")
    is_spread = pair.torch.kind == "args" and pair.paddle.kind != "args"
    return row._replace(convert=pair.torch.bare_name) if is_spread else row


def _as_section(section: Section, older: Older) -> Section:
    """It keeps the rows that it does not replace, as far as its signature has their parameters."""
    target = older.paddle or (None if older.recipe else section.paddle)
    if target and section.paddle and not (target.signature or older.recipe):
        target = target._replace(signature=section.paddle.signature)
    kept = () if older.recipe or not target else parse_signature(target.signature or "").parameters
    replaced = {name for row in older.params for name in bare_names(row.torch)}
    rows = [
        row if all(name in kept for name in bare_names(row.paddle)) else Row(row.torch)
        for row in section.params
        if replaced.isdisjoint(bare_names(row.torch))
    ]
    params = (*(row for row in rows if row.torch or row.paddle), *older.params)
    return section._replace(paddle=target, recipe=older.recipe, composite=False, params=params)
