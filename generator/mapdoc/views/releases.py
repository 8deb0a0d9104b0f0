"""Which releases of Paddle a page's call works on, and how to write it for the others."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from mapdoc.catalogue.release_target import Spelling
from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.call import Conversion, ForRelease
from mapdoc.conversion.features import features_of
from mapdoc.conversion.refusal import Why
from mapdoc.conversion.releases import works_on
from mapdoc.core.versions import release_order
from mapdoc.views.calls import CallPair, pair_for, plainest_conversions
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of

RELEASE_REASONS = ("needs-paddle", "newer-paddle")
"""The values of `Why.reason` which mean that a call fails on the Paddle release asked for."""


class Outcomes(NamedTuple):
    """The releases of Paddle on which one call works, fails or was not tried, each oldest first."""

    works: list[str]
    fails: list[str]
    unknown: list[str]

    def newest_first(self, up_to: str) -> list[str]:
        releases = sorted([*self.works, *self.fails, *self.unknown], key=release_order)
        return [one for one in reversed(releases) if release_order(one) <= release_order(up_to)]


class OlderCall(NamedTuple):
    """Another way to write the Paddle call, for the `releases` on which the usual one fails."""

    releases: list[str]
    call: CallPair
    note: str


class Support(NamedTuple):
    """Which releases of Paddle one call works on, as a page shows it beside that call."""

    call: CallPair
    since: str | None
    """The oldest release from which the call worked on every one up to the catalogue's."""
    fails_before: bool
    """Whether the call fails on the release just before `since`."""
    label: str
    """A short tag beside the call, such as `since 3.2`. Empty if no other release was tried."""
    detail: str
    """Sentences that list where the call works, fails and was not tried."""
    older: list[OlderCall]


def supports(resolved: Resolved, phrases: Phrases) -> list[Support]:
    """Which releases each overload's simplest call works on. Empty if no others were measured."""
    calls = plainest_conversions(resolved) if resolved.releases else []
    return [
        _support(resolved.asked_for(None), torch, conversion, phrases)
        for torch, conversion in calls
        if conversion.paddle
    ]


def since_of(resolved: Resolved) -> str | None:
    """The oldest release of Paddle since which the API's simplest call has worked, or None."""
    _, conversion = plainest_conversions(resolved)[0]
    return _since(_outcomes(resolved, conversion), resolved.paddle) if conversion.paddle else None


def minor(release: str) -> str:
    """A version without its patch number: `3.2` for `3.2.2`."""
    return ".".join(release.split(".")[:2])


def fails_on_release(call: CallPair) -> bool:
    return call.why is not None and call.why.reason in RELEASE_REASONS


def release_remarks(spelt: ForRelease | None, phrases: Phrases) -> list[str]:
    """Sentences saying that a call was not tried on the chosen release, or differs there."""
    if spelt is None:
        return []
    untried = "" if spelt.is_tried else phrases("release.untried", release=spelt.release)
    return [text for text in (untried, text_of(spelt.note, phrases)) if text]


def release_data(why: Why | None, spelt: ForRelease | None, phrases: Phrases) -> dict[str, object]:
    """The keys that `--paddle` adds to a call in JSON."""
    note = {"release_note": text_of(spelt.note, phrases) or None} if spelt else {}
    if why:
        return {"needs": why.name, **note} if why.reason == "needs-paddle" else {}
    return {"tried": spelt.is_tried, **note} if spelt else {}


def _support(resolved: Resolved, torch: str, conversion: Conversion, phrases: Phrases) -> Support:
    outcomes = _outcomes(resolved, conversion)
    since = _since(outcomes, resolved.paddle)
    earlier = outcomes.newest_first(up_to=since)[1:] if since else []
    sentences = [
        phrases(f"release.{outcome}", releases=phrases("mark.list").join(releases))
        for outcome, releases in outcomes._asdict().items()
        if releases
    ]
    sentences.append(phrases("release.newer"))
    spellings = resolved.spellings_of(conversion.variant)
    sentences += _failing_keywords(spellings, outcomes.works, phrases)
    # With no other release tried, `since 3.3` would read as a requirement.
    tried_elsewhere = {*outcomes.works, *outcomes.fails} - {resolved.paddle}
    return Support(
        call=pair_for(resolved, torch, conversion),
        since=since,
        fails_before=bool(earlier) and earlier[0] in outcomes.fails,
        label=phrases("release.since", release=minor(since)) if since and tried_elsewhere else "",
        detail=phrases("mark.space").join(sentences),
        older=_older_calls(resolved, torch, conversion, outcomes.fails, phrases),
    )


def _outcomes(resolved: Resolved, conversion: Conversion) -> Outcomes:
    """Sort the known releases of Paddle by whether the converted call works on them.

    On the catalogue's own release, it counts as working if `verify` ran its section.
    """
    own_spelling = resolved.spellings_of(conversion.variant)[0]
    features = features_of(resolved.real, conversion)
    answers = {one: works_on(own_spelling, features, one) for one in resolved.releases}
    if resolved.paddle:
        answers[resolved.paddle] = True if resolved.was_run(own_spelling.variant) else None
    releases = sorted(answers, key=release_order)
    return Outcomes(
        works=[one for one in releases if answers[one]],
        fails=[one for one in releases if answers[one] is False],
        unknown=[one for one in releases if answers[one] is None],
    )


def _since(outcomes: Outcomes, catalogue_release: str) -> str | None:
    """The start of the unbroken run of working releases that ends at the catalogue's."""
    working = [*takewhile(outcomes.works.__contains__, outcomes.newest_first(catalogue_release))]
    return working[-1] if working else None


def _older_calls(
    resolved: Resolved, torch: str, conversion: Conversion, failing: list[str], phrases: Phrases
) -> list[OlderCall]:
    """Other forms of the call that were seen to work on the `failing` releases, newest first."""
    releases_by_call = defaultdict(list)
    for release in failing:
        call = pair_for(resolved.asked_for(release), torch, conversion)
        if call.paddle and call.spelt and call.spelt.is_tried:
            note = text_of(call.spelt.note, phrases)
            releases_by_call[call._replace(spelt=None), note].append(release)
    return [
        OlderCall(releases, call, note)
        for (call, note), releases in reversed(releases_by_call.items())
    ]


def _failing_keywords(
    spellings: list[Spelling], releases: list[str], phrases: Phrases
) -> Iterator[str]:
    """Sentences that name the keywords which fail on some of `releases`, and on which."""
    own = spellings[0]
    names_by_release = defaultdict(list)
    for pair in own.variant.pairs:
        keyword = f"{pair.name}="
        failing = [one for one in releases if works_on(own, {keyword}, one) is False]
        if not failing:
            continue
        # With a keyword alias, the second spelling is the one with Paddle's own keywords.
        if pair.row.keyword_alias and works_on(spellings[1], {keyword}, failing[-1]):
            name = phrases("release.renamed", keyword=keyword, native=pair.row.paddle[0])
        else:
            name = f"`{keyword}`"
        names_by_release[phrases("mark.list").join(failing)].append(name)
    for listed, names in names_by_release.items():
        yield phrases("release.keywords", names=phrases("mark.list").join(names), releases=listed)
