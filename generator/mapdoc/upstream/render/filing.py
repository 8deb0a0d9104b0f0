"""Choosing the category and the file of each page."""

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
    """The mapping as its Markdown page presents it.

    `API 完全一致` promises that changing the prefix is enough, and has no page. A mapping in that
    category is therefore moved to another if it needs a recipe or a fix, or if an everyday call
    was measured to differ.
    """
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
    """The sections, changed so that they get a category other than `API 完全一致`.

    None if the mapping does belong in that category.
    """
    main, *overloads = sections = list(map(_with_all_rows, resolved.mapping.variants))
    if any(section.recipe for section in sections):
        return [one._replace(composite=bool(one.recipe)) for one in sections]
    if resolved.everyday != "differs" and not resolved.fixed:
        return None
    # Only one of upstream's categories is about the result, so the difference goes in `returns`.
    remedies = [example._replace(for_=("returns",)) for example in _rewrites(resolved)]
    note = phrases(f"markdown.everyday.{_everyday_fault(resolved)}")
    returns = Returns("rewrite" if remedies else "unsupported", Text(note, note))
    return [main._replace(returns=returns, examples=(*main.examples, *remedies)), *overloads]


def _rewrites(resolved: Resolved) -> Iterator[Example]:
    """Examples that avoid the difference: the call with its fixes, and the caveats' remedies."""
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
    """How an everyday call differs: "failure", "result" or "gradient"."""
    if resolved.fixed:
        return "failure" if all(each.effect == "error" for each in resolved.fixed) else "result"
    forward = [one for one in resolved.differences if one.everyday and one.inputs != "gradient"]
    if not forward:
        return "gradient"
    return "failure" if all(one.kind == "error" for one in forward) else "result"


def _without_empty_table(section: Section, phrases: Phrases) -> Section:
    """The section, with Paddle's signature replaced by a sentence if its table would be empty.

    This applies only to a `composite` section, whose Paddle API is one part of the rewrite.
    Upstream requires a table below every Paddle signature.
    """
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
    """The path of each API's page.

    The validator wants a file named after its API, so a suffix is added only where two names in one
    folder differ in nothing but letter case.
    """
    paths = {}
    clashes: dict[str, int] = defaultdict(int)
    for mapping in sorted(mappings, key=lambda mapping: mapping.api, reverse=True):
        if folder := mapping.category.folder:
            stem = f"{PAGES_FOLDER}/{folder}/{mapping.api}"
            paths[mapping.api] = f"{stem}{UPPER * clashes[stem.lower()]}.md"
            clashes[stem.lower()] += 1
    return dict(reversed(paths.items()))
