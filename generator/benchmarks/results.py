"""What a run measured, and the targets that it is held to."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from measure import Cost
from scenes import CATALOGUE, LARGE, REVIEWED, UPSTREAM

STOCK = "stock Sphinx and MyST"
# The whole catalogue would add minutes to a run.
VERIFY_COLD, VERIFIED_SHARE = "verify, cold, every third record", 3


@dataclass
class Results:
    records: dict[str, int] = field(default_factory=dict)
    """How many each size has."""
    costs: dict[tuple[str, str], Cost] = field(default_factory=dict)
    """By size and case."""
    keystrokes: dict[str, float] = field(default_factory=dict)
    """Search's slowest answer in milliseconds, by size."""
    failures: list[str] = field(default_factory=list)

    def cases(self, *sizes: str) -> list[str]:
        """Those timed at any of these sizes, each after the case that it followed in a run."""
        cases: list[str] = []
        for size in sizes:
            place = 0
            for case in (case for at, case in self.costs if at == size):
                if case not in cases:
                    cases.insert(place, case)
                place = cases.index(case) + 1
        return cases

    def growth(self, case: str, measure: str) -> float:
        """The cost for each record in the large set, over that in the catalogue."""
        large, catalogue = (
            getattr(self.costs[size, case], measure) / self.records[size]
            for size in (LARGE, CATALOGUE)
        )
        return large / catalogue

    def worst_growth(self, measure: str) -> float:
        both = [case for case in self.cases(LARGE) if (CATALOGUE, case) in self.costs]
        if not both:
            raise KeyError(measure)
        return max(self.growth(case, measure) for case in both)

    def seconds_to_verify(self, records: int) -> float:
        timed = self.records[CATALOGUE] / VERIFIED_SHARE
        return self.costs[CATALOGUE, VERIFY_COLD].wall * records / timed

    def ratio(self, case: str, other: str) -> float:
        """Of CPU times on upstream's pages."""
        return self.costs[UPSTREAM, case].cpu / self.costs[UPSTREAM, other].cpu


class Target(NamedTuple):
    what: str
    figure: Callable[[Results], float]
    """Raises `KeyError` if the run left out what it needs."""
    limit: float
    unit: str
    at_least: bool = False

    def is_met_by(self, figure: float) -> bool:
        return figure >= self.limit if self.at_least else figure <= self.limit


TARGETS = (
    Target(
        "`lint --no-cache` on upstream's pages: speed against yamllint",
        lambda run: run.ratio("yamllint", "lint --no-cache"),
        6,
        "×",
        at_least=True,
    ),
    Target(
        "`lint` of one edited file there: time against yamllint's",
        lambda run: run.ratio("lint, one edited file", "yamllint, one file"),
        1.5,
        "×",
    ),
    Target(
        "`lint` there, cold: memory",
        lambda run: run.costs[UPSTREAM, "lint, cold"].megabytes,
        150,
        "MB",
    ),
    Target(
        "`html` there, cold: speed against stock Sphinx and MyST",
        lambda run: run.ratio(STOCK, "html, cold"),
        10,
        "×",
        at_least=True,
    ),
    Target(
        "`html` there, cold: memory",
        lambda run: run.costs[UPSTREAM, "html, cold"].megabytes,
        400,
        "MB",
    ),
    Target(
        "`html` there, one edit: speed against a cold stock build",
        lambda run: run.ratio(STOCK, "html, one edit"),
        40,
        "×",
        at_least=True,
    ),
    Target("Search there: slowest keystroke", lambda run: run.keystrokes[UPSTREAM], 50, "ms"),
    Target(
        "`verify`, one record: wall time",
        lambda run: run.costs[CATALOGUE, "verify, one record"].wall,
        5,
        "s",
    ),
    Target(
        "`verify`, cold: wall time for 1,500 records, scaled from a third of the catalogue",
        lambda run: run.seconds_to_verify(1500),
        300,
        "s",
    ),
    Target(
        "`review` of ten edits in 2,500 records: wall time",
        lambda run: run.costs[REVIEWED, "review, ten edits"].wall,
        1,
        "s",
    ),
    Target("Worst growth of time per record", lambda run: run.worst_growth("cpu"), 1.3, "×"),
    Target(
        "Worst growth of memory per record", lambda run: run.worst_growth("megabytes"), 1.3, "×"
    ),
)
