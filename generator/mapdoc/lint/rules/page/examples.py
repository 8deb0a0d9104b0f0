"""The examples that a page needs."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.lint import tables
from mapdoc.lint.claims import label_claims, mentions
from mapdoc.lint.example_coverage import (
    is_shown,
    needing_examples,
    shown_parameters,
    unshown_result,
    unshown_row,
)
from mapdoc.lint.rule import Hit, Subject, for_pages
from mapdoc.upstream.grammar import PADDLE_MARKER, TORCH_MARKER

_NEED_EXAMPLES = {Category.USAGE_DIFFERS, Category.TYPE_DIFFERS, Category.RETURN_DIFFERS}


@for_pages("example/missing")
def missing(subject: Subject) -> Iterator[Hit]:
    variants = subject.mapping.variants if subject.mapping.has_page else ()
    # A heading often names only the first of the parameters that its example shows.
    shown = [shown_parameters(subject, variant, labels_suffice=False) for variant in variants]
    # A page may keep the examples of all its overloads at the end.
    shared = shown[-1] if len(variants) > 1 else set()
    for variant, own in zip(variants, shown, strict=True):
        # An unlabelled example may show a paired parameter by leaving it out.
        has_unlabelled = any(not example.for_ for example in variant.section.examples)
        for pair in needing_examples(variant):
            if not is_shown(pair, own | shared) and (
                tables.is_torch_only(pair) or not has_unlabelled
            ):
                yield unshown_row(pair)
        if not shared:
            yield from unshown_result(variant)


@for_pages("example/missing-recipe")
def missing_recipe(subject: Subject) -> Iterator[Hit]:
    record = subject.mapping.record
    if record.category and not record.all_examples and _label_needs_example(subject):
        message = f"A page of `{record.category}` needs a `转写示例`. Add one."
        yield Hit(subject.source.offset(record.category), message)


def _label_needs_example(subject: Subject) -> bool:
    record, claims = subject.mapping.record, set(label_claims(subject))
    if not claims or mentions(record.main.prose, "无转写|无需转写"):
        return False
    actions = {pair.action for pair in tables.pairs(subject)}
    actions |= {section.returns.action for section in record.sections if section.returns}
    # A row that asks for a rewrite is reported by itself, and an unsupported one has no example.
    undecided = claims <= _NEED_EXAMPLES and not actions & {"rewrite", "unsupported"}
    return undecided or claims <= {Category.COMPOSITE, Category.CALL_DIFFERS}


@for_pages("example/missing-half")
def missing_half(subject: Subject) -> Iterator[Hit]:
    for section in subject.as_page.sections:
        markers = [marker for block in section.examples for marker in block.markers]
        if len({marker.side for marker in markers}) == 1:
            lacking = PADDLE_MARKER if markers[0].side == "torch" else TORCH_MARKER
            yield Hit(markers[-1].line.start, f"No half of this example is marked `{lacking}`.")
