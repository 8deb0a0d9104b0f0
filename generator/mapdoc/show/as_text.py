"""An API's page as lines of text."""

from collections.abc import Iterator

from mapdoc.catalogue.resolved import Resolved
from mapdoc.core.terminal import paint, printable
from mapdoc.show.lookup import GivenCall
from mapdoc.views.measured import EvidenceView
from mapdoc.views.page import ExampleView, PageView, ParameterView, SectionView, page_view
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, first_sentence, prose

_TONES = {"verified": "good", "agrees": "strong", "differs": "warning"}


def answer_text(resolved: Resolved, call: GivenCall | None, phrases: Phrases) -> str:
    return "\n".join(_page(page_view(resolved, phrases), call, phrases))


def _call(call: GivenCall, phrases: Phrases) -> Iterator[str]:
    """The conversion, and the caveats that the call or any call inside it meets."""
    torch, paddle, why = call.pair.worded(phrases).values()
    yield _heading(phrases("call.heading"))
    yield from _block(2, torch, f"-> {paddle or why}")
    for use in call.code.uses:
        for name in use.conversion.repeated:
            yield from _block(2, f"! {phrases('call.repeated', name=name)}")
        for caveat in use.mapping.caveats if use.mapping else ():
            note = prose(caveat.note, phrases.language)
            if note and (met := call.meets(use, caveat)) != "no":
                is_conditional = caveat.if_ or met == "maybe"
                label = phrases(f"call.{met if is_conditional else 'unconditional'}")
                yield from _block(2, f"! [{label}] {use.api}: {first_sentence(note).text}")


def _page(page: PageView, call: GivenCall | None, phrases: Phrases) -> Iterator[str]:
    number = "" if page.number is None else f"  No.{page.number}"
    status = paint(
        _TONES.get(page.evidence.grade.style.split()[0], "faint"), page.evidence.grade.label
    )
    yield f"{paint('strong', page.api)}{number}  [{page.category_label}]  {status}"
    yield from _block(0, page.description, page.standing, page.reason, page.evidence.warning)
    gists = (f"! {_words(caveat.gist)}" for caveat in page.caveats)
    yield from _call(call, phrases) if call else _block(2, *gists)
    for section in page.sections:
        yield from _section(section, page.library, phrases)
    if page.caveats:
        yield _heading(phrases("page.caveats"))
    for caveat in page.caveats:
        when = "".join(f"[{condition}] " for condition in caveat.when)
        yield from _block(2, f"- {when}{_words(caveat.note)}")
        if caveat.example:
            yield from _example(caveat.example, page.library, phrases)
        if caveat.remedy:
            yield from _block(4, f"# {phrases('page.remedy')}", caveat.remedy)
    if page.alternatives:
        yield _heading(phrases("page.alternatives"))
    for other in page.alternatives:
        yield from _block(2, f"{other.api}  {_words(other.note)}")
    if page.sections:
        yield from _evidence(page.evidence, page.library, phrases)


def _section(section: SectionView, library: str, phrases: Phrases) -> Iterator[str]:
    yield _heading(section.title) if section.title else ""
    for side in filter(None, (section.torch, section.paddle)):
        yield from _block(2, side.api + side.text)
        yield from (paint("faint", line) for line in _block(4, side.url))
    yield ""
    yield from _block(0, section.summary, section.prose)
    if section.recipe:
        yield from _block(2, f"# {phrases('page.recipe')}", section.recipe)
    if section.rows or section.returns:
        yield _heading(phrases("page.parameters"))
    for row in section.rows:
        yield from _block(2, f"{_names(row.torch)} -> {_names(row.paddle)}  {row.verdict}")
        yield from _block(6, row.note)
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
        (library, example.torch, example.run.torch_result),
        ("Paddle", example.paddle, example.run.paddle_result),
    ):
        if code:
            yield from _block(4, f"# {label}", code, result and f"# => {result}")
    yield from _block(4, f"[{example.run.label}] {_words(example.skip)}")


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
    for text in filter(None, map(_words, texts)):
        yield from ((" " * indent + printable(line)).rstrip() for line in text.split("\n"))
