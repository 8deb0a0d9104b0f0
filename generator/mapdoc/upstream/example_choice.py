"""Which of a section's examples its Markdown page shows, and under which headings."""

import re
from collections.abc import Iterable

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Variant
from mapdoc.records.signature import bare_names

_WORD = re.compile(r"\w+", re.ASCII)


def has_table(variant: Variant, category: Category) -> bool:
    """Whether the overload gets a parameter table. `category` is that of the whole page."""
    return category is not Category.CALL_DIFFERS and variant.section.paddle is not None


def _needs_whole_example(variant: Variant, category: Category) -> bool:
    """Whether the page needs an example of the whole call, as no table says what to write."""
    section = variant.section
    return not has_table(variant, category) or section.composite or bool(section.recipe)


def rewritten_names(variant: Variant, category: Category) -> list[str]:
    """The parameters whose rows say `需要转写`, with `returns` for the result's row.

    Upstream requires an example heading for each of them, and allows no other.
    """
    if category < Category.TORCH_MORE or not has_table(variant, category):
        return []
    pairs = [pair for pair in variant.pairs if pair.action == "rewrite"]
    names = [name for pair in pairs for name in pair.row.torch or pair.row.paddle]
    returns = variant.section.returns
    return names + ["returns"] * bool(returns and returns.action == "rewrite")


def chosen_examples(variant: Variant, category: Category) -> dict[int, tuple[str, ...]]:
    """Choose the examples to show. Returns the parameter names for each one's heading, by index."""
    if category is Category.RENAMED:
        return {}
    examples, named = variant.section.examples, _heading_names(variant, category)
    needed = []
    unexplained = _bare(rewritten_names(variant, category))
    for place, names in named.items():
        if _bare(names) & unexplained:
            needed.append(place)
            unexplained -= _bare(names)
    if named and not needed and _needs_whole_example(variant, category):
        # Prefer an example that is not about one parameter, as it shows the usual call.
        needed.append(min(named, key=lambda place: bool(examples[place].for_)))
    return {
        place: names
        for place, names in named.items()
        if place in needed or examples[place].markdown
    }


def _heading_names(variant: Variant, category: Category) -> dict[int, tuple[str, ...]]:
    """Map the index of each example that has code to the names allowed in its heading."""
    examples = {
        place: example
        for place, example in enumerate(variant.section.examples)
        if any(
            code and code.strip()
            for code in (example.setup, example.torch, example.paddle, example.code)
        )
    }
    if has_table(variant, category) and category < Category.TORCH_MORE:
        return {place: example.for_ for place, example in examples.items()}
    rewrites = rewritten_names(variant, category)
    pairs = [pair for pair in variant.pairs if pair.action == "rewrite" and rewrites]
    known = _bare(rewrites) | _bare(name for pair in pairs for name in pair.row.paddle)
    # The validator looks for a name with its stars.
    starred = dict(zip(bare_names(rewrites), rewrites, strict=True))
    named = {
        place: tuple(starred.get(name.lstrip("*"), name) for name in example.for_)
        if _bare(example.for_) & known
        else ()
        for place, example in examples.items()
    }
    taken = _bare(name for names in named.values() for name in names)
    unnamed = {bare: name for bare, name in starred.items() if bare not in taken}
    for place, example in examples.items():
        if not named[place]:
            used = set(
                _WORD.findall(" ".join(filter(None, (example.setup, example.torch, example.code))))
            )
            fitting = [name for name in unnamed if name in used or len(rewrites) == 1]
            named[place] = tuple(map(unnamed.pop, fitting))
    return named


def _bare(names: Iterable[str]) -> set[str]:
    return set(bare_names(names))
