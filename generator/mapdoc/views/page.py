"""One mapping as a reader sees it, in one language. The site and `mapdoc show` both print this."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.links import in_language, link_of
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.remedies import shims_used
from mapdoc.observed.differences import ExampleRun
from mapdoc.records.libraries import library_for
from mapdoc.records.model import Alternative, Example, Record, Target
from mapdoc.records.shims import Shim
from mapdoc.records.signature import Parameter, Signature, bare_names
from mapdoc.views.answer import AnswerView, answer_view
from mapdoc.views.calls import CallPair, row_call, shown_recipe
from mapdoc.views.caveats import CaveatView, Pitfall, caveat_views, pitfalls
from mapdoc.views.examples import ExampleView, example_view
from mapdoc.views.hazards import Hazard, hazards, needs_rewriting, parameters_with_caveats
from mapdoc.views.measured import EvidenceView, evidence_view, run_view
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, prose
from mapdoc.views.verdicts import compares_frameworks, instruction, page_verdict, returns_verdict

Mark = Literal["same", "renamed", "missing", "extra", "differs"]
_LEGEND: tuple[Mark, ...] = ("renamed", "differs", "missing", "extra")
_LINE_WIDTH = 56


class SignaturePart(NamedTuple):
    name: str
    rest: str
    """The annotation and the default, as in `: int = 1` or `=1`."""
    mark: Mark


class SignatureView(NamedTuple):
    api: str
    url: str | None
    text: str
    """The signature as the record writes it. Empty for an attribute."""
    parts: tuple[SignaturePart, ...]
    """`text` split into its parameters. Empty if it has none or does not parse."""
    tall: bool
    """Whether it is too long for one line."""


class ParameterView(NamedTuple):
    name: str
    default: str | None


class RowView(NamedTuple):
    torch: tuple[ParameterView, ...]
    paddle: tuple[ParameterView, ...]
    mark: Mark
    verdict: str
    note: Prose | None
    unsupported: bool
    call: CallPair | None


class ReturnsView(NamedTuple):
    mark: Mark
    verdict: str
    note: Prose | None


class SectionView(NamedTuple):
    title: str
    """The heading that numbers this overload. Empty if the API has no overloads."""
    suffix: str
    """Added to the section's anchors, such as `-2`. Empty for the first section."""
    summary: str
    prose: Prose | None
    torch: SignatureView
    paddle: SignatureView | None
    recipe: str
    recipe_shims: tuple[Shim, ...]
    legend: tuple[Mark, ...]
    rows: tuple[RowView, ...]
    returns: ReturnsView | None
    examples: tuple[ExampleView, ...]

    @property
    def tall(self) -> bool:
        """Whether to set both signatures one parameter to a line, so that they can be compared."""
        return self.torch.tall or bool(self.paddle and self.paddle.tall)


class AlternativeView(NamedTuple):
    api: str
    url: str | None
    note: Prose | None


class PageView(NamedTuple):
    api: str
    library: str
    """What to call the source side: `PyTorch`, or another library's name."""
    number: int | None
    category: Category
    category_label: str
    description: Prose | None
    standing: str
    """For an alias or an API with no mapping: a sentence that says so."""
    reason: Prose | None
    advice: Prose | None
    advice_examples: tuple[ExampleView, ...]
    """The examples of an API that has no mapping, and so no sections. `advice` is its prose."""
    answer: AnswerView
    sections: tuple[SectionView, ...]
    pitfalls: tuple[Pitfall, ...]
    caveats: tuple[CaveatView, ...]
    alternatives: tuple[AlternativeView, ...]
    evidence: EvidenceView
    shims: tuple[Shim, ...]
    """The shims that the page's code uses, each once."""
    measured_on: str
    """The Paddle version that the catalogue describes. Empty unless another was asked for."""


def page_view(resolved: Resolved, phrases: Phrases, *, with_caveats: bool = True) -> PageView:
    """The whole page of an API. An alias shows the sections and caveats of the API it names."""
    mapping, real, evidence, *_ = resolved
    record, language, runs = real.record, phrases.language, iter(evidence.examples)
    standings = [standing(r.state, r.alias_of, phrases) for r in (mapping.record, record)]
    found = hazards(resolved)
    sections = tuple(
        _section(resolved, variant, number, runs, found, phrases)
        for number, variant in enumerate(resolved.variants, 1)
    )
    examples = [example for section in sections for example in section.examples]
    caveats = caveat_views(resolved, found, phrases) if with_caveats else []
    measured = evidence_view(resolved, phrases)
    used = [*(view.remedy_shims for view in caveats), *(one.shims for one in measured.differences)]
    return PageView(
        mapping.api,
        library_for(mapping.api).label,
        mapping.record.number,
        mapping.category,
        _category_label(mapping.category, found, phrases),
        prose(mapping.record.description or record.description, language),
        phrases("mark.space").join(filter(None, dict.fromkeys(standings))),
        prose(record.reason, language),
        None if sections else prose(record.main.prose, language),
        () if sections else _examples(record.examples, runs, phrases),
        answer_view(resolved, found, examples, phrases),
        sections,
        tuple(pitfalls(resolved, found, caveats, phrases) if with_caveats else ()),
        tuple(caveats),
        tuple(
            AlternativeView(other.api, _link(other, phrases), prose(other.note, language))
            for other in record.alternatives
        ),
        measured,
        tuple(dict.fromkeys(shim for shims in (real.shims, *used) for shim in shims)),
        resolved.paddle if resolved.release else "",
    )


def standing(state: str | None, alias_of: str | None, phrases: Phrases) -> str:
    """A sentence saying that the API is an alias or has no mapping, or "" if neither is so."""
    if state:
        return phrases(f"standing.{state}")
    return phrases("standing.alias", api=alias_of) if alias_of else ""


def _category_label(category: Category, found: Sequence[Hazard], phrases: Phrases) -> str:
    """The category's name. "Identical" gets a qualifier if the API has known differences."""
    label = phrases(f"category.{category.key}")
    return (
        phrases("page.as-written", category=label)
        if category is Category.IDENTICAL and found
        else label
    )


def _section(
    resolved: Resolved,
    variant: Variant,
    number: int,
    runs: Iterator[ExampleRun],
    found: Sequence[Hazard],
    phrases: Phrases,
) -> SectionView:
    section, target = variant.section, variant.section.paddle
    real, record = resolved.real, resolved.real.record
    recipe = shown_recipe(real, variant)
    is_fixed, with_caveats = needs_rewriting(resolved, found), parameters_with_caveats(found)
    rows = tuple(_row(resolved, pair, variant, with_caveats, phrases) for pair in variant.pairs)
    torch_marks = {side.name.lstrip("*"): row.mark for row in rows for side in row.torch}
    paddle_marks = {side.name.lstrip("*"): row.mark for row in rows for side in row.paddle}
    returns = section.returns and ReturnsView(
        "differs" if section.returns.action else "same",
        returns_verdict(section.returns, phrases),
        prose(section.returns.note, phrases.language),
    )
    return SectionView(
        phrases("page.overload", number=number) if record.overloads else "",
        f"-{number}" if number > 1 else "",
        instruction(record.api, variant, phrases, is_fixed=is_fixed, with_caveats=with_caveats),
        prose(section.prose, phrases.language),
        _signature(
            record.api, _link(record, phrases), section.signature, variant.torch, torch_marks
        ),
        _signature(
            target.api, _link(target, phrases), target.signature, variant.paddle, paddle_marks
        )
        if target
        else None,
        recipe,
        shims_used(real.shims, recipe),
        tuple(mark for mark in _LEGEND if any(row.mark == mark for row in rows)),
        rows,
        returns or None,
        _examples(section.examples, runs, phrases),
    )


def _examples(
    examples: Sequence[Example], runs: Iterator[ExampleRun], phrases: Phrases
) -> tuple[ExampleView, ...]:
    return tuple(
        example_view(example, run_view(next(runs, None), phrases, of_caveat=False), phrases)
        for example in examples
    )


def _link(side: Record | Target | Alternative, phrases: Phrases) -> str | None:
    return in_language(link_of(side), phrases.language)


def _signature(
    api: str, url: str | None, text: str | None, parsed: Signature | None, marks: dict[str, Mark]
) -> SignatureView:
    text = (text or "").strip()
    items = parsed.items if parsed and not parsed.problem else ()
    parts = tuple(
        SignaturePart(item.name, _annotation_and_default(item), marks.get(item.bare_name, "same"))
        for item in items
    )
    return SignatureView(api, url, text, parts, len(parts) > 1 and len(api + text) > _LINE_WIDTH)


def _annotation_and_default(parameter: Parameter) -> str:
    annotation = f": {parameter.annotation}" if parameter.annotation else ""
    equals = " = " if annotation else "="
    return annotation + (equals + parameter.default if parameter.default else "")


def _row(
    resolved: Resolved, pair: Pair, variant: Variant, with_caveats: set[str], phrases: Phrases
) -> RowView:
    verdict = page_verdict(pair, variant, phrases) or phrases(f"page.{_sameness(pair)}")
    if pair.action in (None, "drop") and with_caveats.intersection(bare_names(pair.row.torch)):
        verdict += phrases("mark.space") + phrases("page.exceptions")
    return RowView(
        _parameters(pair.row.torch, variant.torch),
        _parameters(pair.row.paddle, variant.paddle),
        _mark(pair),
        verdict,
        prose(pair.note, phrases.language),
        pair.action == "unsupported",
        row_call(resolved.asked_for(None), variant, pair),
    )


def _sameness(pair: Pair) -> str:
    """The phrase key for a row with no verdict.

    It is plain `same` only if neither the note nor `same_default` hints at a difference.
    """
    if compares_frameworks(pair):
        return "same-name"
    return "same-default" if pair.row.same_default else "same"


def _parameters(names: tuple[str, ...], signature: Signature | None) -> tuple[ParameterView, ...]:
    found = ((name, signature.get(name) if signature else None) for name in names)
    return tuple(ParameterView(name, item.default if item else None) for name, item in found)


def _mark(pair: Pair) -> Mark:
    if pair.category is Category.TORCH_MORE:
        return "missing"
    if pair.category is Category.PADDLE_MORE:
        return "extra"
    if pair.category > Category.RENAMED or pair.moved:
        return "differs"
    return "renamed" if pair.renamed else "same"
