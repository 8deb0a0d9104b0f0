"""What it takes to write one API's calls for a release of Paddle.

Workers get these, so this module imports nothing that reads a project's files.
"""

from typing import NamedTuple

from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.records.fields import Text


class Spelling(NamedTuple):
    """One way to write a section's calls, with what was measured of it."""

    variant: Variant
    note: Text | None
    """How it behaves differently from the section's own spelling."""
    key: str
    """Its entry in the stored results. An edit that affects its runs changes the key."""
    results: dict[str, dict[str, bool]]
    """For each measured release, which parts of a call work there."""

    def failing_parameters(self, release: str) -> set[str]:
        """The torch parameters that fail on `release`, by position or by keyword."""
        results = self.results.get(release, {})
        parameters = self.variant.torch.parameters if self.variant.torch else {}
        return {
            name for name in parameters if False in (results.get(name), results.get(f"{name}="))
        }


class ReleaseTarget(NamedTuple):
    """The fields of `Resolved` that decide how a call is written for its `release`."""

    real: Mapping
    paddle: str
    releases: tuple[str, ...]
    spellings: tuple[list[Spelling], ...]
    release: str | None

    def spellings_of(self, variant: Variant | None) -> list[Spelling]:
        """The ways to write a section for different releases, with their results.

        Where no other release was measured, there is only the section's own, with no results.
        """
        for spellings in self.spellings:
            if spellings[0].variant == variant:
                return spellings
        return [Spelling(variant, None, "", {})] if variant else []
