"""An API's page as lines of text."""

from collections.abc import Iterable, Iterator, Sequence

from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.scripts import Script
from mapdoc.core.markdown import one_line
from mapdoc.core.terminal import paint, printable
from mapdoc.reading.numpy_values import needs_numpy_scalar
from mapdoc.reading.signs import needs_seed
from mapdoc.reading.uses import Edit
from mapdoc.records.shims import Shim, source_of
from mapdoc.show.given_call import GivenCall
from mapdoc.views.caveats import Pitfall
from mapdoc.views.examples import ExampleView
from mapdoc.views.hazards import prefix_trap, prefix_trap_tag
from mapdoc.views.label import Grade
from mapdoc.views.measured import EvidenceView
from mapdoc.views.page import PageView, ParameterView, SectionView, page_view
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, first_sentence, text_of
from mapdoc.views.releases import release_remarks
from mapdoc.views.warnings import UseWarning, warnings_of, what_is_avoided

_BY_EXAMPLE = ("no-recipe", "returns", "rewrite")
_TONES = {
    "agrees": "good",
    "raises": "strong",
    "cases": "warning",
    "differs": "error",
    "unverified": "faint",
}


def answer_text(resolved: Resolved, call: GivenCall | None, phrases: Phrases) -> str:
    """The whole page, or for a given call only what concerns that call."""
    page = page_view(resolved, phrases, with_caveats=call is None)
    number = "" if page.number is None else f"  No.{page.number}"
    category = page.category_label + _release_suffix(page)
    title = f"{paint('strong', printable(page.api))}{number}  [{category}]"
    if call:
        lines = _call(page, call, _prefix_warning(resolved, phrases), phrases)
    else:
        lines = _page(page, phrases)
    return "\n".join([title, "", *lines])


def _page(page: PageView, phrases: Phrases) -> Iterator[str]:
    yield from _answer(page, phrases)
    if page.description:
        yield ""
        yield from _block(0, page.description)
    for section in page.sections:
        yield from _section(section, page.library, phrases)
    if page.caveats:
        yield _heading(phrases("page.caveats"))
    for caveat in page.caveats:
        yield from _block(2, _tag(caveat.effect, phrases))
        yield from _block(4, caveat.note)
        # Half a condition would mislead. The JSON has the whole one, as Python.
        if caveat.condition.words and not caveat.condition.code:
            when = phrases("page.condition") + phrases("mark.colon") + caveat.condition.words
            yield from _block(4, when)
        if caveat.example:
            yield from _example(caveat.example, page.library, phrases)
        if caveat.remedy:
            yield from _block(
                4, f"# {phrases('page.remedy')}", _code(caveat.remedy, caveat.remedy_script)
            )
    yield from _shims(page.shims, phrases)
    if page.alternatives:
        yield _heading(phrases("page.alternatives"))
    for other in page.alternatives:
        yield from _block(2, f"{other.api}  {_words(other.note)}")
    if page.sections:
        yield from _evidence(page.evidence, page.library, phrases)


def _answer(page: PageView, phrases: Phrases) -> Iterator[str]:
    answer = page.answer
    if answer.example:
        yield from _example(answer.example, page.library, phrases)
    for call in answer.calls:
        yield from _block(2, call.torch, f"-> {call.paddle}")
        if support := answer.supports.get(call.torch):
            label = f"[{support.label}] " if support.label else ""
            yield from _block(5, label + support.detail)
            for releases, older, note in support.older:
                yield from _block(5, f"Paddle {', '.join(releases)}: {older.paddle}", note)
    yield from _advice(page, answer.instruction, phrases)
    if answer.grade:
        yield f"\n  {_label(answer.grade, page)} {printable(answer.finding)}"
    if page.pitfalls:
        yield _heading(phrases("page.pitfalls"))
    for pitfall in page.pitfalls:
        yield from _pitfall(pitfall, page, phrases)


def _prefix_warning(resolved: Resolved, phrases: Phrases) -> str:
    """The warning that just changing `torch.` to `paddle.` goes wrong. Empty if there is none."""
    if (caveat := prefix_trap(resolved)) is None:
        return ""
    gist = first_sentence(Prose(text_of(caveat.note, phrases)))
    tag = phrases(f"effect.{prefix_trap_tag(resolved.mapping.api)}")
    return f"! [{tag}] {gist.text}"


def _call(page: PageView, call: GivenCall, trap: str, phrases: Phrases) -> Iterator[str]:
    """The lines for a given call: its conversion, and the caveats of it and of its inner calls."""
    pair = call.pair
    met = [
        (use.api, each)
        for use in call.uses
        for each in warnings_of(use, call.reference, phrases)
        if not _is_far_fetched(each, is_outermost=use is call.outermost)
    ]
    yield from _block(2, pair.torch, f"-> {pair.paddle or pair.worded(phrases)['why']}")
    yield from _block(2, trap, what_is_avoided((each for _, each in met), phrases))
    yield from _block(2, *(f"! {note}" for note in call.notes(phrases)))
    needs_instruction = not (pair.paddle or page.measured_on)
    yield from _advice(page, page.answer.instruction if needs_instruction else "", phrases)
    for section in page.sections if pair.why and pair.why.reason in _BY_EXAMPLE else ():
        for example in section.examples:
            yield from _example(example, page.library, phrases)
    left = sorted(((api, each) for api, each in met if not each.mended), key=lambda m: m[1].rank)
    if left:
        yield _heading(phrases("call.heading"))
    yield from _block(2, *_warnings_by_fix(left, phrases))
    offered = (shim for _, each in left for shim in each.fixed.shims)
    yield from _shims([*pair.shims, *offered], phrases)
    if grade := page.answer.grade:
        # The label is the API's, so its meaning must not be taken for a claim about this call.
        yield f"\n  {printable(page.api)}: {_label(grade, page)} {grade.meaning}"
    yield from _block(2, phrases("call.page", api=page.api))


def _is_far_fetched(warning: UseWarning, *, is_outermost: bool) -> bool:
    """Whether a warning is too unlikely to show for a typed call.

    It is if it needs a NumPy scalar that the call does not show, or a seed for an inner call.
    """
    # Whoever asks about a random call itself may well have set a seed.
    is_unseeded = needs_seed(warning.caveat) and not is_outermost
    return warning.is_quiet and (is_unseeded or needs_numpy_scalar(warning.caveat))


def _warnings_by_fix(warnings: Iterable[tuple[str, UseWarning]], phrases: Phrases) -> Iterator[str]:
    """The warnings as lines. Those with the same fix are grouped, followed by the fixed call."""
    groups: dict[str, tuple[list[str], Edit]] = {}
    for api, warning in warnings:
        line, offer = _warning(api, warning, phrases), warning.fixed
        groups.setdefault(offer.paddle or line, ([], offer))[0].append(line)
    for lines, offer in groups.values():
        yield from dict.fromkeys(lines)
        if offer.paddle:
            yield f"  {phrases('call.offer')}{offer.paddle}"
            yield from (f"  {text}" for text in release_remarks(offer.spelt, phrases))


def _warning(api: str, warning: UseWarning, phrases: Phrases) -> str:
    """One warning's line. It has the whole note only if it is certain and no fix is offered."""
    is_whole = warning.applies == "yes" and not warning.fixed.paddle
    note = warning.note if is_whole else first_sentence(warning.note)
    applies, effect = f"call.{warning.applies}", f"scan.effect.{warning.effect or 'not-run'}"
    return f"! [{phrases(applies)}] [{phrases(effect)}] {api}: {one_line(note.text)}"


def _advice(page: PageView, instruction: str, phrases: Phrases) -> Iterator[str]:
    yield from _block(2, page.standing, page.reason, instruction, page.advice)
    for example in page.advice_examples:
        yield from _example(example, page.library, phrases)


def _label(grade: Grade, page: PageView) -> str:
    return f"[{paint(_TONES[grade.key], grade.label)}{_release_suffix(page)}]"


def _release_suffix(page: PageView) -> str:
    """A suffix such as ` (Paddle 3.3.1)`, for claims not measured on the `--paddle` release."""
    return f" (Paddle {printable(page.measured_on)})" if page.measured_on else ""


def _shims(shims: Sequence[Shim], phrases: Phrases) -> Iterator[str]:
    if shims:
        yield _heading(phrases("page.shims"))
        yield from _block(0, source_of(shims).rstrip())


def _pitfall(pitfall: Pitfall, page: PageView, phrases: Phrases) -> Iterator[str]:
    place = pitfall.place and f" ({pitfall.place})"
    yield from _block(2, f"{_tag(pitfall.effect, phrases)} {pitfall.gist.text}{place}")
    if pitfall.is_avoided:
        yield from _block(4, phrases("page.mended"))
    elif pitfall.offer:
        offer = pitfall.offer
        remedy = phrases("page.remedy-below") if offer.is_long else offer.shown.replace("\n", "; ")
        lead = phrases("page.remedy") + ("" if offer.spelt else _release_suffix(page))
        yield from _block(4, f"{lead}{phrases('mark.colon')}{remedy}")
        yield from _block(4, *release_remarks(offer.spelt, phrases))


def _tag(effect: str, phrases: Phrases) -> str:
    return f"- [{phrases(f'effect.{effect}')}]"


def _section(section: SectionView, library: str, phrases: Phrases) -> Iterator[str]:
    yield _heading(section.title) if section.title else ""
    for side in filter(None, (section.torch, section.paddle)):
        yield from _block(2, side.api + side.text)
        yield from (paint("faint", line) for line in _block(4, side.url))
    yield ""
    yield from _block(0, section.title and section.summary, section.prose)
    if section.recipe:
        yield from _block(2, f"# {phrases('page.recipe')}", section.recipe)
    if section.rows or section.returns:
        yield _heading(phrases("page.parameters"))
    for row in section.rows:
        yield from _block(2, f"{_names(row.torch)} -> {_names(row.paddle)}  {row.verdict}")
        yield from _block(6, row.note)
        if row.call:
            yield from _block(6, row.call.torch, f"-> {row.call.paddle}")
    if section.returns:
        yield from _block(2, f"{phrases('page.returns')}  {section.returns.verdict}")
        yield from _block(6, section.returns.note)
    if section.examples:
        yield _heading(phrases("page.examples"))
    for place, example in enumerate(section.examples):
        if example.title:
            yield from _block(2, f"- {_words(example.title)}")
        elif place:
            yield ""
        yield from _example(example, library, phrases)


def _example(example: ExampleView, library: str, phrases: Phrases) -> Iterator[str]:
    yield from _block(4, example.note, example.code)
    for label, code, result in (
        (phrases("page.setup"), example.setup, ""),
        (library, _code(example.torch, example.torch_script), example.run.torch_result),
        ("Paddle", _code(example.paddle, example.paddle_script), example.run.paddle_result),
    ):
        if code:
            yield from _block(4, f"# {label}", code, result and f"# => {result}")
    yield from _block(4, f"[{example.run.label}] {_words(example.skip)}")


def _code(half: str, script: Script | None) -> str:
    return script.text.rstrip() if script else half


def _evidence(evidence: EvidenceView, library: str, phrases: Phrases) -> Iterator[str]:
    yield _heading(phrases("page.evidence"))
    yield from _block(2, evidence.statement, evidence.detail)
    for difference in evidence.differences:
        yield from _block(2, f"- {difference.label} ({difference.inputs})")
        yield from _block(
            4,
            f"{difference.torch_code}  # => {difference.torch_result}",
            f"{difference.paddle_code}  # => {difference.paddle_result}",
        )
    if evidence.dtypes:
        words = {True: phrases("page.accepted"), False: phrases("page.rejected")}
        yield _heading(f"{phrases('page.dtypes')} ({library} / Paddle)")
        for support in evidence.dtypes:
            yield from _block(
                2, f"{support.dtype:<12}{words[support.torch]} / {words[support.paddle]}"
            )


def _heading(title: str) -> str:
    return "\n" + paint("strong", printable(title))


def _names(parameters: tuple[ParameterView, ...]) -> str:
    names = (name if default is None else f"{name}={default}" for name, default in parameters)
    return ", ".join(names) or "-"


def _words(text: Prose | str | None) -> str:
    return text.text if isinstance(text, Prose) else text or ""


def _block(indent: int, *texts: Prose | str | None) -> Iterator[str]:
    """The indented, printable lines of the texts. Empty texts give none."""
    for text in filter(None, map(_words, texts)):
        yield from ((" " * indent + printable(line)).rstrip() for line in text.split("\n"))
