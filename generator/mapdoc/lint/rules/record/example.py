"""Whatever must be rewritten has a whole example, under the right name."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.conversion.samples import sample_conversion
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint import tables
from mapdoc.lint.claims import label_claims, mentions
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.snippets import calls
from mapdoc.lint.usage import passes
from mapdoc.records.signature import bare_names
from mapdoc.upstream.grammar import PADDLE_MARKER, TORCH_MARKER

_NEED_EXAMPLES = {Category.USAGE_DIFFERS, Category.TYPE_DIFFERS, Category.RETURN_DIFFERS}


def _covered(subject: Subject, variant: Variant) -> set[str]:
    """The parameters in each example's `for` or, failing that, those that it uses."""
    names: set[str] = set()
    target = variant.section.paddle
    for example in variant.section.examples:
        names.update(name.lstrip("*") for name in example.for_)
        # A page's heading often names only the first of the parameters that it shows.
        if subject.page or not example.for_:
            torch, paddle = example.torch or example.code, example.paddle or example.code
            names |= passes(subject.mapping.api, variant.torch, torch)
            names |= passes(target.api, variant.paddle, paddle) if target else set()
            names.update(name for call in calls(torch or "") for name in call.keywords)
    return names


def _is_covered(pair: Pair, names: set[str]) -> bool:
    return any(name.lstrip("*") in names for name in (*pair.row.torch, *pair.row.paddle))


def _uncovered(subject: Subject, variant: Variant) -> list[Pair]:
    needy = [pair for pair in variant.pairs if pair.action == "rewrite" or pair.row.convert]
    if not needy or tables.is_recipe(variant):
        return []
    if subject.page and any(not example.for_ for example in variant.section.examples):
        # A page's unlabelled example may show a paired parameter by leaving it out.
        needy = list(filter(tables.is_torch_only, needy))
    if variant.section.examples and variant.torch and tables.is_whole(variant.torch):
        # No example can match a misspelled name, which is the table's fault.
        needy = [pair for pair in needy if pair.torch or not pair.row.torch]
    names = _covered(subject, variant)
    return [pair for pair in needy if not _is_covered(pair, names)]


def _is_converted(subject: Subject, variant: Variant, names: tuple[str, ...]) -> bool:
    """Whether the page can show the Paddle call for a call that passes these."""
    if subject.page or variant.torch is None or not all(map(variant.torch.get, names)):
        return False
    sample = sample_conversion(subject.mapping.api, variant, bare_names(names))
    return sample.conversion.paddle is not None


@rule("example/missing", "record")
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
    variants = subject.mapping.variants if subject.mapping.has_page else ()
    # A page may keep the examples of all its overloads at the end.
    shared = _covered(subject, variants[-1]) if subject.page and len(variants) > 1 else set()
    for variant in variants:
        for pair in _uncovered(subject, variant):
            if not (_is_covered(pair, shared) or _is_converted(subject, variant, pair.row.torch)):
                message = f"`{pair.name}` must be rewritten. Add an example that shows how."
                yield Hit(pair.row.at, message, pair.name)
        returns = variant.section.returns
        is_shown = variant.section.examples or variant.section.recipe or shared
        if returns and returns.action == "rewrite" and not is_shown:
            yield Hit(returns.at, "The result must be rewritten. Add an example that shows how.")


@rule("example/missing-recipe", "record")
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
        if section.composite and not (section.examples or section.recipe or subject.page):
            yield Hit(section.at, "A composite is its recipe. Add `recipe`, or an example.")
    label = record.category
    if (
        subject.page
        and label
        and not subject.mapping.record.all_examples
        and _label_needs_example(subject)
    ):
        message = f"A page of `{label}` needs a `转写示例`. Add one."
        yield Hit(subject.source.offset(label), message)


def _label_needs_example(subject: Subject) -> bool:
    record, claims = subject.mapping.record, set(label_claims(subject))
    if not claims or mentions(record.main.prose, "无转写|无需转写"):
        return False
    actions = {pair.action for pair in tables.pairs(subject)}
    actions |= {section.returns.action for section in record.sections if section.returns}
    # A row that asks for a rewrite is reported by itself, and an unsupported one has no example.
    undecided = claims <= _NEED_EXAMPLES and not actions & {"rewrite", "unsupported"}
    return undecided or claims <= {Category.COMPOSITE, Category.CALL_DIFFERS}


@rule("example/missing-half", "record")
def missing_half(subject: Subject) -> Iterator[Hit]:
    """An example lacks its `torch` half or its `paddle` half.

    Code that is not a pair goes in `code`.

    Sample:
          api: torch.abs
        - examples: [{torch: torch.abs(x)}]
        + examples: [{torch: torch.abs(x), paddle: paddle.abs(x)}]
    """
    for section in subject.page.sections if subject.page else ():
        markers = [marker for block in section.examples for marker in block.markers]
        if len({marker.side for marker in markers}) == 1:
            lacking = PADDLE_MARKER if markers[0].side == "torch" else TORCH_MARKER
            yield Hit(markers[-1].line.start, f"No half of this example is marked `{lacking}`.")
    for example in () if subject.page else subject.mapping.record.all_examples:
        if example.code and (example.torch or example.paddle):
            yield Hit(example.at, "`code` is for what has no halves. Keep it or them.")
        elif not (example.code or (example.torch and example.paddle)):
            yield Hit(example.at, f"Add the `{'paddle' if example.torch else 'torch'}` half.")


@rule("example/unknown-parameter", "record")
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
