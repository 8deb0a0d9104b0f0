"""Rules that each rewrite has a complete example, and that an example's `for` is a parameter."""

from collections.abc import Iterable, Iterator

from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint import tables
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.snippets import keywords_in, passes
from mapdoc.records.model import Example, Section
from mapdoc.records.signature import bare_names


def rewritten_rows(variant: Variant) -> list[Pair]:
    rows = [pair for pair in variant.pairs if pair.action == "rewrite" or pair.row.convert]
    if variant.section.examples and variant.torch and tables.is_complete(variant.torch):
        # No example can match a misspelled name, which is the table's fault.
        rows = [pair for pair in rows if pair.torch or not pair.row.torch]
    return [] if tables.is_recipe(variant) else rows


def passed_parameters(api: str, variant: Variant, example: Example) -> set[str]:
    """The parameters, of either side, to which the example gives a value."""
    torch, paddle = example.torch or example.code, example.paddle or example.code
    names = passes(api, variant.torch, torch) | keywords_in(torch)
    target = variant.section.paddle
    return names | passes(target.api, variant.paddle, paddle) if target else names


def missing_for_row(pair: Pair) -> Hit:
    message = f"`{pair.name}` must be rewritten. Add an example that shows how."
    return Hit(pair.row.at, message, pair.name)


def missing_for_result(section: Section) -> Iterator[Hit]:
    returns = section.returns
    if returns and returns.action == "rewrite" and not (section.recipe or section.examples):
        yield Hit(returns.at, "The result must be rewritten. Add an example that shows how.")


def _is_converted(subject: Subject, variant: Variant, names: tuple[str, ...]) -> bool:
    """Whether the converter can rewrite a call that passes these parameters."""
    if variant.torch is None or not all(map(variant.torch.get, names)):
        return False
    # The converter is slow to load, and most records do not need it.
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
    api = subject.mapping.api
    for variant in subject.mapping.variants if subject.mapping.has_page else ():
        rows = rewritten_rows(variant)
        shown: set[str] = set()
        for example in variant.section.examples if rows else ():
            shown.update(bare_names(example.for_) or passed_parameters(api, variant, example))
        for pair in rows:
            is_shown = shown.intersection(bare_names(pair.row.torch + pair.row.paddle))
            if not (is_shown or _is_converted(subject, variant, pair.row.torch)):
                yield missing_for_row(pair)
        yield from missing_for_result(variant.section)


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
    for section in subject.mapping.record.sections:
        if section.composite and not (section.examples or section.recipe):
            yield Hit(section.at, "A composite is its recipe. Add `recipe`, or an example.")


@rule("example/missing-half", "yaml")
def missing_half(subject: Subject) -> Iterator[Hit]:
    """An example lacks its `torch` half or its `paddle` half.

    In a record, code that is not a pair goes in `code`. On a page, every example of a rewrite has
    both marks, each with code below it.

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


@rule("example/unknown-parameter", "yaml", needs="examples")
def unknown_parameter(subject: Subject) -> Iterator[Hit]:
    """An example's `for`, or its heading on a page, names no parameter.

    Sample:
          api: torch.abs
          signature: (input, *, out=None)
        - examples: [{for: output}]
        + examples: [{for: out}]
    """
    return unknown_names_in_for(subject, subject.mapping.variants)


def unknown_names_in_for(subject: Subject, variants: Iterable[Variant]) -> Iterator[Hit]:
    for variant in variants:
        section = variant.section
        named = dict.fromkeys(name for example in section.examples for name in example.for_)
        if not named:
            continue
        known = {"returns", *tables.named(variant, "torch"), *tables.named(variant, "paddle")}
        known.update(*(side.parameters for side in (variant.torch, variant.paddle) if side))
        near = sorted(known)[:100]
        for name in named:
            if name.lstrip("*") not in known:
                hint = did_you_mean(name, near) or " Name the one that it shows."
                message = f"The example is for `{name}`, which is no parameter.{hint}"
                yield Hit(subject.source.offset(name), message, name)
