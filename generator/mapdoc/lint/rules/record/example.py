"""Whatever must be rewritten has a whole example, under the right name."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint import tables
from mapdoc.lint.claims import CONDITION, label_claims, mentions
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.snippets import bare, has_word, keywords_in, passes
from mapdoc.records.signature import bare_names

_NEED_EXAMPLES = {Category.USAGE_DIFFERS, Category.TYPE_DIFFERS, Category.RETURN_DIFFERS}


def _rewritten_rows(variant: Variant) -> list[Pair]:
    rows = [pair for pair in variant.pairs if pair.action == "rewrite" or pair.row.convert]
    if variant.section.examples and variant.torch and tables.is_whole(variant.torch):
        # No example can match a misspelled name, which is the table's fault.
        rows = [pair for pair in rows if pair.torch or not pair.row.torch]
    return [] if tables.is_recipe(variant) else rows


def _shown_parameters(subject: Subject, variant: Variant) -> set[str]:
    """Those that the section's examples are for, or pass."""
    names: set[str] = set()
    target = variant.section.paddle
    for example in variant.section.examples:
        names.update(bare_names(example.for_))
        # A page's heading often names only the first of the parameters that its example shows.
        if subject.page or not example.for_:
            torch, paddle = example.torch or example.code, example.paddle or example.code
            names |= passes(subject.mapping.api, variant.torch, torch) | keywords_in(torch)
            names |= passes(target.api, variant.paddle, paddle) if target else set()
        if subject.page and example.code:
            # Its fault is that it has no halves.
            names |= {pair.name for pair in variant.pairs if has_word(example.code, pair.name)}
    return names


def _is_converted(subject: Subject, variant: Variant, names: tuple[str, ...]) -> bool:
    """Whether the page can show the Paddle call for a call that passes these."""
    if variant.torch is None or not all(map(variant.torch.get, names)):
        return False
    # Slow to load, and most records have no use for it.
    from mapdoc.conversion.samples import sample_conversion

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
    shared: set[str] = set()
    if subject.page and len(variants) > 1:
        # A page may keep the examples of all its overloads at the end.
        shared = _shown_parameters(subject, variants[-1])
    for variant in variants:
        section, rows = variant.section, _rewritten_rows(variant)
        shown = shared | _shown_parameters(subject, variant) if rows else set()
        for pair in rows:
            if shown.intersection(bare_names(pair.row.torch + pair.row.paddle)):
                continue
            if subject.page:
                # An unlabelled example may show a paired parameter by leaving it out.
                is_covered = bool(pair.row.paddle) and not all(one.for_ for one in section.examples)
            else:
                is_covered = _is_converted(subject, variant, pair.row.torch)
            if not is_covered:
                message = f"`{pair.name}` must be rewritten. Add an example that shows how."
                yield Hit(pair.row.at, message, pair.name)
        has_code = section.recipe or section.examples or shared
        if (returns := section.returns) and returns.action == "rewrite" and not has_code:
            yield Hit(returns.at, "The result must be rewritten. Add an example that shows how.")


def _label_needs_example(subject: Subject) -> bool:
    record, claims = subject.mapping.record, set(label_claims(subject))
    if not claims or record.all_examples or mentions(record.main.prose, "无转写|无需转写"):
        return False
    actions = {pair.action for pair in tables.pairs(subject)}
    actions |= {section.returns.action for section in record.sections if section.returns}
    # A row that asks for a rewrite is reported by itself, and an unsupported one has no example.
    undecided = claims <= _NEED_EXAMPLES and not actions & {"rewrite", "unsupported"}
    return undecided or claims <= {Category.COMPOSITE, Category.CALL_DIFFERS}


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
    if subject.page and record.category and _label_needs_example(subject):
        message = f"A page of `{record.category}` needs a `转写示例`. Add one."
        yield Hit(subject.source.offset(record.category), message)
    for section in () if subject.page else record.sections:
        if section.composite and not (section.examples or section.recipe):
            yield Hit(section.at, "A composite is its recipe. Add `recipe`, or an example.")


@rule("example/missing-half", "record")
def missing_half(subject: Subject) -> Iterator[Hit]:
    """An example lacks its `torch` half or its `paddle` half.

    In a record, code that is not a pair goes in `code`. On a page, every example of a rewrite has
    both marks, each with code below it.

    Sample:
          api: torch.abs
        - examples: [{torch: torch.abs(x)}]
        + examples: [{torch: torch.abs(x), paddle: paddle.abs(x)}]
    """
    if subject.page:
        from mapdoc.lint.example_halves import lacking_halves

        yield from lacking_halves(subject)
        return
    for example in subject.mapping.record.all_examples:
        if example.code and (example.torch or example.paddle):
            yield Hit(example.at, "`code` is for what has no halves. Keep it or them.")
        elif not (example.code or (example.torch and example.paddle)):
            yield Hit(example.at, f"Add the `{'paddle' if example.torch else 'torch'}` half.")


@rule("example/contradicts-row", "page", needs="examples")
def contradicts_row(subject: Subject) -> Iterator[Hit]:
    """A page's note says that a parameter cannot be rewritten, and an example rewrites it.

    Sample:
          ## [ torch 参数更多 ]torch.abs
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | out | - | 输出，Paddle 无此参数，暂无转写方式。 |
        + | out | - | 输出，Paddle 无此参数，需要转写。 |
          #### out：指定输出
          ```python
          # PyTorch 写法
          torch.abs(x, out=y)
          # Paddle 写法
          paddle.assign(paddle.abs(x), y)
          ```
    """
    for variant in subject.mapping.variants:
        examples = (one for one in variant.section.examples if bare(one.paddle or "").strip())
        shown = {name for example in examples for name in example.for_}
        for pair in variant.pairs:
            is_partial = mentions(pair.row.note, CONDITION)
            if pair.action == "unsupported" and pair.name in shown and not is_partial:
                message = f"The note gives up on `{pair.name}`, but an example rewrites it. "
                message += "Say `需要转写`, or delete the example."
                yield Hit(pair.row.at, message, pair.name)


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
