"""Where a mapping is filed. `API 完全一致` promises that changing the prefix is enough."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Mapping, Variant, resolve
from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.remedies import remedy_of
from mapdoc.core.markdown import code_span
from mapdoc.observed.differences import ORDINARY_INPUTS
from mapdoc.records.fields import Text
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Example, Returns, Section
from mapdoc.records.naming import UPPER
from mapdoc.upstream.grammar import PAGES_FOLDER
from mapdoc.upstream.render.page import url_of
from mapdoc.upstream.render.table import with_plain_rows
from mapdoc.upstream.render.warnings import listed_caveats
from mapdoc.views.calls import plainest_calls
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of


def as_filed(resolved: Resolved, glossary: Glossary, phrases: Phrases) -> Mapping:
    """The mapping, changed so that it gets a page where that promise would be false."""
    mapping = resolved.mapping
    sections = [variant.section for variant in mapping.variants]
    if mapping.category is Category.IDENTICAL:
        sections = _not_identical(resolved, phrases) or sections
    filed = _resolved_with(mapping, (_without_empty_table(s, phrases) for s in sections), glossary)
    return _resolved_with(filed, map(with_plain_rows, filed.variants), glossary)


def _resolved_with(mapping: Mapping, sections: Iterable[Section], glossary: Glossary) -> Mapping:
    main, *overloads = sections
    record = mapping.record._replace(main=main, overloads=tuple(overloads))
    return mapping if record == mapping.record else resolve(record, mapping.path, glossary)


def _not_identical(resolved: Resolved, phrases: Phrases) -> list[Section] | None:
    main, *overloads = sections = list(map(_with_all_rows, resolved.mapping.variants))
    if any(section.recipe for section in sections):
        return [one._replace(composite=bool(one.recipe)) for one in sections]
    if resolved.everyday != "differs" and not resolved.fixed:
        return None
    # Of upstream's categories, only this one is about the result.
    remedies = [example._replace(for_=("returns",)) for example in _rewrites(resolved)]
    note = phrases(f"markdown.everyday.{_everyday_fault(resolved)}")
    returns = Returns("rewrite" if remedies else "unsupported", Text(note, note))
    return [main._replace(returns=returns, examples=(*main.examples, *remedies)), *overloads]


def _rewrites(resolved: Resolved) -> Iterator[Example]:
    """The plain call with its fixes, and the remedies for what an everyday call may still meet."""
    real = resolved.real
    if resolved.fixed:
        yield from (call.as_example(real.api) for call in plainest_calls(resolved) if call.paddle)
    for caveat, _ in listed_caveats(resolved) if resolved.everyday == "differs" else ():
        is_special = caveat.fix and caveat.inputs and {*caveat.inputs}.isdisjoint(ORDINARY_INPUTS)
        if caveat.example and not (caveat.namesake or is_special or resolved.mends(caveat)):
            remedy = remedy_of(real, caveat)
            if remedy and {*remedy.shims} <= {*real.shims}:
                setup, torch = caveat.example.setup, caveat.example.torch
                yield Example(setup=setup, torch=torch, paddle=remedy.code)


def _everyday_fault(resolved: Resolved) -> str:
    if resolved.fixed:
        return "failure" if all(each.effect == "error" for each in resolved.fixed) else "result"
    forward = [one for one in resolved.differences if one.everyday and one.inputs != "gradient"]
    if not forward:
        return "gradient"
    return "failure" if all(one.kind == "error" for one in forward) else "result"


def _without_empty_table(section: Section, phrases: Phrases) -> Section:
    """Upstream wants a table below a Paddle signature. With no rows, a sentence names the API."""
    target = section.paddle
    if not (target and section.composite) or section.params or section.returns:
        return section
    address = url_of(target, phrases.language)
    name = f"[{code_span(target.api)}]({address})" if address else code_span(target.api)
    prose = phrases("markdown.built-on", api=name)
    prose = "\n\n".join(filter(None, [prose, text_of(section.prose, phrases)]))
    return section._replace(paddle=None, composite=False, prose=Text(prose, prose))


def _with_all_rows(variant: Variant) -> Section:
    rows = (pair.row for pair in (*variant.pairs, *variant.unlisted) if pair.row.paddle)
    return variant.section._replace(params=tuple(rows))


def page_paths(mappings: Iterable[Mapping]) -> dict[str, str]:
    """The validator wants a file named as its API, so only a real clash of case is marked."""
    paths = {}
    twins: dict[str, int] = defaultdict(int)
    for mapping in sorted(mappings, key=lambda mapping: mapping.api, reverse=True):
        if folder := mapping.category.folder:
            stem = f"{PAGES_FOLDER}/{folder}/{mapping.api}"
            paths[mapping.api] = f"{stem}{UPPER * twins[stem.lower()]}.md"
            twins[stem.lower()] += 1
    return dict(reversed(paths.items()))
