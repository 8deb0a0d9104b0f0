"""The ways to write a section in Paddle: its own, and those for older releases."""

from mapdoc.catalogue.fingerprint import spelling_key
from mapdoc.catalogue.mapping import Mapping, Pair, Variant, resolve_section
from mapdoc.catalogue.plan import plan_of
from mapdoc.catalogue.release_target import Spelling
from mapdoc.observed.releases import stored_releases
from mapdoc.records.fields import Text
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Older, Row, Section
from mapdoc.records.project import Project
from mapdoc.records.signature import bare_names, parse_signature


def spellings_of(project: Project, real: Mapping, variant: Variant) -> list[Spelling]:
    """The spellings of one section, in the order in which they are tried.

    Its own comes first, then one with Paddle's own keywords if that differs, then its `older` list.
    """
    project = project.owner_of(real.api)
    glossary, releases, plan = project.glossary, stored_releases(project), plan_of(real.api, real)

    def spelling(variant: Variant, note: Text | None = None) -> Spelling:
        key = spelling_key(plan, variant)
        return Spelling(variant, note, key, releases.results(key))

    pairs = (*variant.pairs, *variant.unlisted)
    native_rows = tuple(_native_row(real.api, pair, glossary) for pair in pairs)
    native = variant.section._replace(params=native_rows)
    spellings = [spelling(variant)]
    if native_rows != tuple(pair.row for pair in pairs):
        spellings.append(spelling(resolve_section(real.api, native, glossary)))
    for older in native.older:
        section = _older_section(native, older)
        spellings.append(spelling(resolve_section(real.api, section, glossary), older.note))
    return spellings


def _native_row(api: str, pair: Pair, glossary: Glossary) -> Row:
    """The row rewritten for older releases, which lack Paddle's torch-style conveniences.

    Those are torch's keywords as aliases, `*sizes`, and options such as `device`.
    """
    row = pair.row._replace(keyword_alias=False)
    if not (pair.torch and pair.paddle) or pair.action:
        return row
    if pair.paddle.kind == "keyword" and glossary.rewrite(api, Row(row.torch)):
        return Row(row.torch, action="rewrite")
    is_spread = pair.torch.kind == "args" and pair.paddle.kind != "args"
    return row._replace(convert=pair.torch.bare_name) if is_spread else row


def _older_section(section: Section, older: Older) -> Section:
    """`section` with the Paddle API, recipe and rows of an `older` entry.

    The other rows are kept, but lose their Paddle side if the older signature lacks it.
    """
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
