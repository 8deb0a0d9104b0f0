"""Whatever must be rewritten has a whole example, under the right name."""

from collections.abc import Iterator

from mapdoc.catalogue.mapping import Variant
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint import tables
from mapdoc.lint.example_coverage import (
    is_shown,
    needing_examples,
    shown_parameters,
    unshown_result,
    unshown_row,
)
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.records.signature import bare_names


def _is_converted(subject: Subject, variant: Variant, names: tuple[str, ...]) -> bool:
    """Whether the page can show the Paddle call for a call that passes these."""
    if variant.torch is None or not all(map(variant.torch.get, names)):
        return False
    # Slow to load, and most records have no use for it.
    from mapdoc.conversion.samples import sample_conversion

    sample = sample_conversion(subject.mapping.api, variant, bare_names(names))
    return sample.conversion.paddle is not None


@rule("example/missing", "yaml")
def missing(subject: Subject) -> Iterator[Hit]:
    """A parameter or result that must be rewritten has no example.

    An example covers the parameters in its `for` or, with no `for`, those that it passes. None is
    needed where a `convert`, a `recipe` or the glossary gives the Paddle call.

    Sample:
          api: torch.abs
          paddle: {api: paddle.abs}
          params: [{torch: out, action: rewrite}]
        + examples:
        +   - torch: torch.abs(x, out=y)
        +     paddle: paddle.assign(paddle.abs(x), y)
    """
    for variant in subject.mapping.variants if subject.mapping.has_page else ():
        needy = needing_examples(variant)
        shown = shown_parameters(subject, variant, labels_suffice=True) if needy else set()
        for pair in needy:
            if not (is_shown(pair, shown) or _is_converted(subject, variant, pair.row.torch)):
                yield unshown_row(pair)
        if not variant.section.recipe:
            yield from unshown_result(variant)


@rule("example/missing-recipe", "yaml")
def missing_recipe(subject: Subject) -> Iterator[Hit]:
    """A composite, or a page whose category calls for a rewrite, has no example at all.

    Sample:
          api: torch.aminmax
          paddle: {api: paddle.amin}
          composite: true
        + examples:
        +   - torch: low, high = torch.aminmax(x)
        +     paddle: low, high = paddle.amin(x), paddle.amax(x)
    """
    record = subject.mapping.record
    for section in record.sections:
        if section.composite and not (section.examples or section.recipe):
            yield Hit(section.at, "A composite is its recipe. Add `recipe`, or an example.")


@rule("example/missing-half", "yaml", needs="examples")
def missing_half(subject: Subject) -> Iterator[Hit]:
    """An example lacks its `torch` half or its `paddle` half.

    Code that is not a pair goes in `code`.

    Sample:
          api: torch.abs
        - examples: [{torch: torch.abs(x)}]
        + examples: [{torch: torch.abs(x), paddle: paddle.abs(x)}]
    """
    for example in subject.mapping.record.all_examples:
        if example.code and (example.torch or example.paddle):
            yield Hit(example.at, "`code` is for what has no halves. Keep it or them.")
        elif not (example.code or (example.torch and example.paddle)):
            yield Hit(example.at, f"Add the `{'paddle' if example.torch else 'torch'}` half.")


@rule("example/unknown-parameter", "record", needs="examples")
def unknown_parameter(subject: Subject) -> Iterator[Hit]:
    """An example's `for`, or its heading on a page, names no parameter.

    Sample:
          api: torch.abs
          signature: (input, *, out=None)
        - examples: [{for: output}]
        + examples: [{for: out}]
    """
    for variant in subject.mapping.variants:
        section = variant.section
        named = dict.fromkeys(name for example in section.examples for name in example.for_)
        if not named or (subject.page and not variant.pairs):
            continue
        known = {"returns", *tables.named(variant, "torch"), *tables.named(variant, "paddle")}
        known.update(*(side.parameters for side in (variant.torch, variant.paddle) if side))
        near = sorted(known)[:100]
        for name in named:
            if name.lstrip("*") not in known:
                hint = did_you_mean(name, near) or " Name the one that it shows."
                message = f"The example is for `{name}`, which is no parameter.{hint}"
                yield Hit(subject.source.offset(name), message, name)
