"""The warnings that `show` and `scan` give about one use of a torch API in the reader's code."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from mapdoc.calls.facts import Applies
from mapdoc.observed.differences import Effect
from mapdoc.reading.reference import Reference
from mapdoc.reading.uses import Edit, JudgedUse
from mapdoc.records.model import Caveat
from mapdoc.records.shims import separate_sources
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, first_sentence, prose
from mapdoc.views.releases import release_data

GRAVE: tuple[Effect, ...] = ("silent", "crash")
BY_GRAVITY = (*GRAVE, "error", "form", None)


class UseWarning(NamedTuple):
    """A caveat that a use meets or may meet, in the reader's language."""

    caveat: Caveat
    """The record's caveat. It is empty in a warning about a dtype that Paddle lacks."""
    effect: Effect | None
    applies: Applies
    note: Prose
    mended: bool = False
    fixed: Edit = Edit()
    is_quiet: bool = False

    @property
    def rank(self) -> tuple[bool, int]:
        """The sort key: certain warnings first, and among them the gravest."""
        return self.applies != "yes", BY_GRAVITY.index(self.effect)

    def as_data(self, phrases: Phrases) -> dict[str, Any]:
        return {
            "effect": self.effect,
            "applies": self.applies,
            "note": self.note.text,
            "remedy": self.caveat.remedy,
            "mended": self.mended,
            "paddle": self.fixed.paddle,
            "shims": separate_sources(self.fixed.shims),
            **release_data(None, self.fixed.spelt, phrases),
        }


def warnings_of(use: JudgedUse, reference: Reference, phrases: Phrases) -> Iterator[UseWarning]:
    for at, applies, mended, fixed, is_quiet in use.caveats:
        measured = reference.name(use.api).caveats[at]
        note = prose(measured.caveat.note, phrases.language) or Prose("")
        yield UseWarning(measured.caveat, measured.effect, applies, note, mended, fixed, is_quiet)
    if use.lacking_dtype:
        dtype, applies = use.lacking_dtype
        note = Prose(phrases("scan.lacking-dtype", dtype=dtype))
        yield UseWarning(Caveat(), "error", applies, note)


def what_is_avoided(warnings: Iterable[UseWarning], phrases: Phrases) -> str:
    """A sentence about the main caveat that the Paddle code already avoids, or "" if none."""
    chief = min((each for each in warnings if each.mended), key=lambda w: w.rank, default=None)
    return phrases("call.avoids", note=first_sentence(chief.note).text) if chief else ""
