"""Rewriting a converted call for a release of Paddle other than the catalogue's."""

from mapdoc.catalogue.release_target import ReleaseTarget, Spelling
from mapdoc.conversion.call import Conversion, ForRelease
from mapdoc.conversion.features import CALL, features_of
from mapdoc.conversion.refusal import Why
from mapdoc.core.versions import release_order


def works_on(spelling: Spelling, features: set[str], release: str) -> bool | None:
    """Whether all these parts of a call (its arguments, fixes and so on) work on the release.

    None if none is known to fail, but some were not tried.
    """
    answers = {spelling.results.get(release, {}).get(feature) for feature in features}
    return False if False in answers else None if None in answers else True


def for_release(target: ReleaseTarget, conversion: Conversion) -> Conversion:
    """The call in the first of its Paddle forms that works on the chosen release, or a refusal."""
    again, variant, release = conversion.again, conversion.variant, target.release
    if not (release and again and variant) or conversion.spelt or release == target.paddle:
        return conversion
    found = _spelt_for(target, conversion, release)
    if found is None:
        # The oldest spelling's note may tell a person what to write.
        note = target.spellings_of(variant)[-1].note
        why = _why_not_on(target, conversion, release)
        found = Conversion(None, why, spelt=ForRelease(release, True, note) if note else None)
    return found._replace(
        bindings=conversion.bindings,
        met=conversion.met,
        again=lambda _, fixes: for_release(target, again(variant, fixes)),
    )


def _why_not_on(target: ReleaseTarget, conversion: Conversion, release: str) -> Why:
    """The reason to give for a call that does not work on `release`.

    For an older release, it names the next one on which the call works: at most the catalogue's.
    """
    if release_order(release) > release_order(target.paddle):
        return Why("newer-paddle")
    for later in target.releases:
        if release_order(release) < release_order(later) < release_order(target.paddle):
            found = _spelt_for(target, conversion, later)
            if found and found.spelt and found.spelt.is_tried:
                return Why("needs-paddle", later)
    return Why("needs-paddle", target.paddle)


def _spelt_for(target: ReleaseTarget, conversion: Conversion, release: str) -> Conversion | None:
    """The call in the first of its Paddle forms that works on `release`.

    Failing that, in one that is not known to fail there. None if there is no such form.
    """
    assert conversion.again
    features, untried = features_of(target.real, conversion), None
    for spelling in target.spellings_of(conversion.variant):
        if (answer := works_on(spelling, features, release)) is False:
            continue
        found = conversion.again(spelling.variant, conversion.fixes)
        found = found._replace(spelt=ForRelease(release, bool(answer), spelling.note))
        if found.paddle and answer:
            return found
        # Of the spellings whose plain call works, the oldest is the likeliest to take the rest.
        if found.paddle and (untried is None or works_on(spelling, {CALL}, release)):
            untried = found
    return untried
