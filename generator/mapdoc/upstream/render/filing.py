"""Where a mapping is filed. `API 完全一致` promises that changing the prefix is enough."""

from collections import defaultdict
from collections.abc import Iterable

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Mapping, Variant, resolve
from mapdoc.catalogue.resolved import Resolved
from mapdoc.records.fields import Text
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Example, Returns, Section
from mapdoc.records.naming import UPPER
from mapdoc.upstream.grammar import PAGES_FOLDER
from mapdoc.views.phrases import Phrases


def as_filed(resolved: Resolved, glossary: Glossary, phrases: Phrases) -> Mapping:
    """The mapping, changed so that it gets a page where that promise would be false."""
    mapping = resolved.mapping
    if mapping.category is not Category.IDENTICAL:
        return mapping
    main, *overloads = sections = list(map(_with_all_rows, mapping.variants))
    if any(section.recipe for section in sections):
        main, *overloads = (one._replace(composite=bool(one.recipe)) for one in sections)
    elif resolved.everyday == "differs":
        # Of upstream's categories, only this one is about the result.
        remedies = [
            Example(("returns",), setup=shown.setup, torch=shown.torch, paddle=caveat.remedy)
            for caveat, _ in resolved.exceptions
            if caveat.remedy and (shown := caveat.example)
        ]
        note = Text(phrases("remark.result-differs"))
        main = main._replace(
            returns=Returns("rewrite" if remedies else "unsupported", note),
            examples=(*main.examples, *remedies),
        )
    else:
        return mapping
    record = mapping.record._replace(main=main, overloads=tuple(overloads))
    return resolve(record, mapping.path, glossary)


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
