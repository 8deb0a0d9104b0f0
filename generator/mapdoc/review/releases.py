"""Finding the records that a change leaves without results on other releases of Paddle."""

from collections.abc import Iterator

from mapdoc.catalogue.resolved import Resolved
from mapdoc.review.model import Review


def newly_unmeasured(review: Review) -> dict[str, set[str]]:
    """The releases on which each record lacks results that it did not lack before, by its path."""
    gaps = {
        after.mapping.path: {*_gaps(after)}.difference(_gaps(before) if before else ())
        for _, before, after in review.records
        # An alias has the results of its real record.
        if after.real is after.mapping and (after.real.has_page or after.real.record.main.recipe)
    }
    return {path: {release for release, _ in own} for path, own in gaps.items() if own}


def _gaps(version: Resolved) -> Iterator[tuple[str, str]]:
    """Each release, with the key of a spelling that `verify --release` has yet to try there."""
    for release in version.releases:
        for spellings in version.spellings:
            for spelling in spellings:
                features = spelling.results.get(release)
                if features is None:
                    yield release, spelling.key
                if features is None or all(features.values()):
                    break
