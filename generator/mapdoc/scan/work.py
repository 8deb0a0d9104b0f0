"""The data of a scan's or a trace's report, which every output format prints."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from types import MappingProxyType
from typing import NamedTuple

from mapdoc.findings.finding import Finding
from mapdoc.observed.differences import Effect
from mapdoc.reading.uses import Edit, JudgedUse, Place
from mapdoc.records.shims import Shim, source_of
from mapdoc.views.prose import Prose, first_sentence
from mapdoc.views.warnings import GRAVE

OPEN_PARTS = ("possible", "quiet")
_MOST_PLACES_UNFOLDED = 30


class Item(NamedTuple):
    """What to do at one place."""

    use: JudgedUse
    fix: Edit = Edit()
    lead: str = "→ "
    """The words before the fix."""
    reason: str = ""
    """Why there is no edit, or what differed."""
    remarks: Sequence[str] = ()
    results: Sequence[tuple[str, str]] = ()
    """Each framework's name, and what it gave."""
    is_grave: bool = False
    """Whether the item's edit avoids a silent error or a crash."""


class Hint(NamedTuple):
    """A note or an example, for places that have no edit."""

    text: str
    code: str = ""
    shims: tuple[Shim, ...] = ()


class Cause(NamedTuple):
    """One caveat, with the places that meet it. APIs that share a caveat share its entry."""

    effect: Effect | None
    label: str
    note: Prose
    pages: dict[str, str]
    """Each API's address, from the root of the site."""
    items: list[Item]
    hints: Sequence[Hint] = ()

    @property
    def gist(self) -> Prose:
        return first_sentence(self.note)

    @property
    def uses(self) -> list[JudgedUse]:
        return [item.use for item in self.items]

    @property
    def fixes(self) -> list[Edit]:
        return [item.fix for item in self.items]


class Task(NamedTuple):
    """The uses of one API that need the same kind of work."""

    api: str
    page: str | None
    advice: Prose | None
    avoided: str
    """The sentence on the caveats that its Paddle calls avoid, or an empty string."""
    items: list[Item]
    hints: Sequence[Hint] = ()

    @property
    def uses(self) -> list[JudgedUse]:
        return [item.use for item in self.items]

    @property
    def is_grave(self) -> bool:
        return any(item.is_grave for item in self.items)


class Step(NamedTuple):
    """One entry in the by-file view: an item, and where its cause or task is in the report."""

    part: str
    number: int
    """The position of its cause or task in that part, from 1."""
    label: str
    gist: str
    item: Item


class FileWork(NamedTuple):
    path: str
    lines: list[tuple[Place, list[Step]]]
    steps: int
    grave: int


class Skipped(NamedTuple):
    """The calls that a trace did not replay for one reason."""

    reason: str
    apis: list[tuple[str, str, list[str]]]
    """Each API, with the detail of the reason and its places."""


class Report(NamedTuple):
    title: str
    summary: str
    folder: str
    """The folder that all paths start with, which is printed only once."""
    grave: Sequence[Cause]
    """Silent errors and crashes that certainly apply."""
    certain: Sequence[Cause]
    # Only a scan has these.
    by_hand: Sequence[Task] = ()
    absent: Sequence[Task] = ()
    edits: Sequence[Task] = ()
    possible: Sequence[Cause] = ()
    quiet: Sequence[Cause] = ()
    left_out: str = ""
    """The line that counts the caveats left out because nothing in the code hints at them."""
    unchecked: Mapping[str, int] = MappingProxyType({})
    """APIs whose label is `unverified`, with their number of uses."""
    faults: Sequence[Finding] = ()
    files: int = 0
    """The number of files that were read in full."""
    unread: int = 0
    uses: int = 0
    guesses: int = 0
    prefix_only: int = 0
    # Only a trace has these.
    new: Sequence[Cause] = ()
    skipped: Sequence[Skipped] = ()
    limits: Sequence[str] = ()
    lead: str = ""
    """The opening line, which names the release of Paddle if it is not the catalogue's."""

    @property
    def parts(self) -> dict[str, Sequence[Cause | Task]]:
        """The parts that are not empty, by the key of their heading. Certain work comes first."""
        parts: dict[str, Sequence[Cause | Task]] = {
            "grave": self.grave,
            "new": self.new,
            "certain": self.certain,
            "by-hand": self.by_hand,
            "absent": self.absent,
            "rewrites": self.edits,
            "possible": self.possible,
            "quiet": self.quiet,
        }
        return {key: entries for key, entries in parts.items() if entries}

    @property
    def places(self) -> dict[str, int]:
        """The number of places in each part."""
        return {key: sum(len(one.items) for one in part) for key, part in self.parts.items()}

    @property
    def is_short(self) -> bool:
        """Whether a document shows its tasks and warnings unfolded."""
        return sum(self.places.values()) <= _MOST_PLACES_UNFOLDED

    @property
    def rewrites(self) -> list[Task]:
        """The tasks with and without edits, for a project's template that lists them together."""
        return [*self.by_hand, *self.edits]

    @property
    def is_grave(self) -> bool:
        return any(cause.effect in GRAVE for cause in (*self.grave, *self.new))

    @property
    def entries(self) -> list[Cause | Task]:
        return [entry for part in self.parts.values() for entry in part]

    @property
    def shims(self) -> str:
        """The source of the shims that the report's Paddle code uses."""
        needs = [item.fix.shims for entry in self.entries for item in entry.items]
        needs += [hint.shims for entry in self.entries for hint in entry.hints]
        return source_of(shim for shims in needs for shim in shims).rstrip()

    @property
    def by_file(self) -> list[FileWork]:
        files: dict[str, dict[Place, list[Step]]] = defaultdict(lambda: defaultdict(list))
        grave: dict[str, int] = defaultdict(int)
        for key, part in self.parts.items():
            for number, entry in enumerate(part, 1):
                if isinstance(entry, Cause):
                    label, gist = entry.label, entry.gist.text
                    is_grave = key in ("grave", "new") and entry.effect in GRAVE
                else:
                    label, gist, is_grave = "", entry.advice.text if entry.advice else "", False
                for item in entry.items:
                    place = item.use.place
                    step = Step(key, number, label, gist, item)
                    files[place.path][place._replace(column=0)].append(step)
                    grave[place.path] += is_grave
        return [
            FileWork(path, sorted(lines.items()), sum(map(len, lines.values())), grave[path])
            for path, lines in sorted(files.items())
        ]


def common_folder(paths: Iterable[str]) -> str:
    """The folder that all paths share, with its final slash, or an empty string."""
    levels = zip(*(path.split("/")[:-1] for path in paths), strict=False)
    folder = "".join(f"{names[0]}/" for names in takewhile(lambda n: len({*n}) == 1, levels))
    return folder if folder != "/" else ""
