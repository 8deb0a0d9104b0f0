"""Rows for a page that may have no table, and yet differs only by its parameters' order."""

import re

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Mapping, Variant, resolve
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Row, Section
from mapdoc.upstream.grammar import ARGUMENT_ORDER, MOVED
from mapdoc.upstream.importer.report import ImportReport

_STATED_PAIR = re.compile(r"`(\w+)`（Paddle 的 `(\w+)`）")


def with_implied_rows(mapping: Mapping, glossary: Glossary, report: ImportReport) -> Mapping:
    """For a page labelled `仅 API 调用方式不一致` that would otherwise count as identical."""
    main, *overloads = map(_section, mapping.variants)
    record = mapping.record._replace(main=main, overloads=tuple(overloads))
    paired = resolve(record, mapping.path, glossary)
    if paired.category is not Category.CALL_DIFFERS:
        return mapping
    message = "The parameters' order differs, so rows were made from the signatures. Check them."
    report.add("supplied", main.at, message)
    return paired


def _section(variant: Variant) -> Section:
    section = variant.section
    if section.params:
        return section
    # An author's own words on the order stand for the stock sentence, which `by_keyword` adds.
    prose = section.prose.zh if section.prose else ""
    by_keyword = MOVED in prose or not re.search(ARGUMENT_ORDER, prose)
    return section._replace(params=_rows(variant), by_keyword=by_keyword)


def _rows(variant: Variant) -> tuple[Row, ...]:
    """Pairs as the prose says, by name, or in order.

    The label says that neither names nor defaults matter.
    """
    if variant.torch is None or variant.paddle is None:
        return ()
    torch, paddle = variant.torch.parameters, variant.paddle.parameters
    prose = variant.section.prose
    stated = dict(_STATED_PAIR.findall(prose.zh if prose else ""))
    taken = {"name", *torch, *stated.values()}
    spare = (item for name, item in paddle.items() if name not in taken)
    rows = []
    for name, parameter in torch.items():
        if other := paddle.get(stated.get(name, name)) or next(spare, None):
            same_default = parameter.default is not None and parameter.default != other.default
            rows.append(
                Row((parameter.name,), (other.name,), other.bare_name != name, same_default)
            )
    return tuple(rows)
