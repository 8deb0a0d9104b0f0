"""Which releases of Paddle a page's call works on, and how to write it for the others."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.catalogue.resolved import Resolved
from mapdoc.catalogue.spellings import Spelling
from mapdoc.conversion.call import Conversion, ForRelease
from mapdoc.conversion.features import features_of
from mapdoc.conversion.refusal import Why
from mapdoc.conversion.releases import works_on
from mapdoc.observed.releases import release_order
from mapdoc.views.calls import CallPair, pair_for, plainest_conversions
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of


class OlderCall(NamedTuple):
    releases: list[str]
    call: CallPair
    note: str


class Support(NamedTuple):
    call: CallPair
    since: str | None
    """The oldest release from which it worked on every one up to the catalogue's."""
    is_needed: bool
    """It fails on the release before that one."""
    label: str
    detail: str
    older: list[OlderCall]


def supports(resolved: Resolved, phrases: Phrases) -> list[Support]:
    """For the plainest call of each overload that converts."""
    calls = (each for each in plainest_conversions(resolved) if each[1].paddle)
    return [_support(resolved._replace(release=None), *each, phrases) for each in calls]


def since_of(resolved: Resolved) -> str | None:
    """Of the first overload's plainest call."""
    conversion = plainest_conversions(resolved)[0][1]
    return _since(resolved, _answers(resolved, conversion)) if conversion.paddle else None


def minor(release: str) -> str:
    return ".".join(release.split(".")[:2])


def release_remarks(spelt: ForRelease | None, phrases: Phrases) -> list[str]:
    """What a call for another release does not show."""
    untried = spelt and not spelt.is_tried and phrases("release.untried", release=spelt.release)
    return [text for text in (untried, spelt and text_of(spelt.note, phrases)) if text]


def release_data(why: Why | None, spelt: ForRelease | None, phrases: Phrases) -> dict[str, object]:
    """The keys that `--paddle` adds to a call in JSON."""
    if spelt:
        return {"tried": spelt.is_tried, "release_note": text_of(spelt.note, phrases) or None}
    return {"needs": why.name} if why and why.reason == "needs-paddle" else {}


def _answers(resolved: Resolved, conversion: Conversion) -> dict[str, bool | None]:
    """For each release, oldest first: whether the call works there."""
    own, features = (
        resolved.spellings_of(conversion.variant)[0],
        features_of(resolved.real, conversion),
    )
    answers = {one: works_on(own, features, one) for one in resolved.releases}
    answers[resolved.paddle] = resolved.evidence.was_run or None
    return {one: answers[one] for one in sorted(answers, key=release_order)}


def _since(resolved: Resolved, answers: dict[str, bool | None]) -> str | None:
    releases = list(answers)[: list(answers).index(resolved.paddle) + 1]
    return next(
        (one for at, one in enumerate(releases) if all(map(answers.get, releases[at:]))), None
    )


def _support(resolved: Resolved, torch: str, conversion: Conversion, t: Phrases) -> Support:
    answers, listed = _answers(resolved, conversion), t("mark.list").join
    since, by_answer, older = _since(resolved, answers), defaultdict(list), defaultdict(list)
    for release, answer in answers.items():
        by_answer[answer].append(release)
        call = (
            pair_for(resolved._replace(release=release), torch, conversion)
            if answer is False
            else None
        )
        if call and call.spelt and call.spelt.is_tried:
            older[call._replace(spelt=None), text_of(call.spelt.note, t)].append(release)
    states = ((True, "works"), (False, "fails"), (None, "unknown"))
    said = [
        t(f"release.{key}", releases=listed(by_answer[one]))
        for one, key in states
        if by_answer[one]
    ]
    spellings = resolved.spellings_of(conversion.variant)
    said += [t("release.newer"), *_keywords(spellings, by_answer[True], t)]
    before = list(answers.values())[: list(answers).index(since or resolved.paddle)]
    older_answers = [answers[one] for one in resolved.releases]
    return Support(
        pair_for(resolved, torch, conversion),
        since,
        bool(since) and before[-1:] == [False],
        t("release.since", release=minor(since)) if since and {*older_answers} - {None} else "",
        t("mark.space").join(said) if resolved.releases else "",
        [OlderCall(releases, *key) for key, releases in reversed(older.items())],
    )


def _keywords(spellings: list[Spelling], releases: list[str], t: Phrases) -> Iterator[str]:
    """Those that fail on some of the releases where the plain call works."""
    own, by_release = spellings[0], defaultdict(list)
    for pair in own.variant.pairs:
        keyword = f"{pair.name}="
        if failing := [one for one in releases if works_on(own, {keyword}, one) is False]:
            has_native = any(works_on(one, {keyword}, failing[-1]) for one in spellings[1:2])
            is_renamed = has_native and pair.row.keyword_alias
            name = (
                t("release.renamed", keyword=keyword, native=pair.row.paddle[0])
                if is_renamed
                else f"`{keyword}`"
            )
            by_release[failing[-1]].append(name)
    for release, names in by_release.items():
        yield t("release.keywords", names=t("mark.list").join(names), release=release)
