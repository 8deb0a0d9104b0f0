"""What a run measured, and the targets that it is held to."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from measure import Cost, Delay
from scenes import CATALOGUE, COPIES, LARGE, PACKAGE, PROGRAM, UPSTREAM

STOCK, PACONVERT = "Stock Sphinx and MyST", "PaConvert"
KEYSTROKE = "Search, slowest keystroke"
SERVED = "serve, an edit until it is served"
SCAN_COPIES = f"scan, {COPIES} copies"
UNTRACED, TRACED = "python, ResNet-18", "trace, ResNet-18"
STEPS, TRACED_STEPS = "python, its ten steps", "trace, its ten steps"
REPORT = "trace, from the last step to the report"
SHORT_TRACE, LONG_TRACE = "trace, 100 steps of a small model", "trace, 1,000 steps"


@dataclass
class Results:
    amounts: dict[str, int] = field(default_factory=dict)
    """How many records each size has, or lines for a package."""
    costs: dict[tuple[str, str], Cost | Delay] = field(default_factory=dict)
    """By size and case."""
    failures: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """Each with its reason."""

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

    def grown(self) -> list[str]:
        """The commands that were timed both on the catalogue and on the large set."""
        return [c for c in self.cases(LARGE) if isinstance(self.costs.get((CATALOGUE, c)), Cost)]

    def growth(self, case: str, measure: str) -> float:
        """The cost for each record in the large set, over that in the catalogue."""
        large, catalogue = (
            getattr(self.costs[size, case], measure) / self.amounts[size]
            for size in (LARGE, CATALOGUE)
        )
        return large / catalogue

    def worst_growth(self, measure: str) -> float:
        if not self.grown():
            raise KeyError(measure)
        return max(self.growth(case, measure) for case in self.grown())


Figure = Callable[[Results], float]
"""Raises `KeyError` if the run left out what it needs."""


class Target(NamedTuple):
    what: str
    figure: Figure
    limit: float
    unit: str
    at_least: bool = False

    def is_met_by(self, figure: float) -> bool:
        return figure >= self.limit if self.at_least else figure <= self.limit

    def measured(self, results: Results) -> float | None:
        try:
            return self.figure(results)
        except KeyError:
            return None


class Cell(NamedTuple):
    """A figure that is one measure of one case, and so stands in a table of costs."""

    size: str
    case: str
    measure: str
    scale: float = 1

    def __call__(self, run: Results) -> float:
        return float(getattr(run.costs[self.size, self.case], self.measure)) * self.scale


def _ratio(size: str, case: str, other: str, measure: str, scale: float = 1) -> Figure:
    return lambda run: Cell(size, case, measure, scale)(run) / Cell(size, other, measure)(run)


TARGETS = (
    Target(
        "`lint --no-cache` of upstream's pages: speed against yamllint, by the clock",
        _ratio(UPSTREAM, "yamllint", "lint --no-cache", "wall"),
        9,
        "×",
        at_least=True,
    ),
    Target(
        "`lint` of one edited file there: time against yamllint's, by the clock",
        _ratio(UPSTREAM, "lint, one edited file", "yamllint, one file", "wall"),
        1.5,
        "×",
    ),
    Target("`lint` there, cold: memory", Cell(UPSTREAM, "lint, cold", "megabytes"), 150, "MB"),
    Target(
        "`html` there, cold: speed against stock Sphinx and MyST, in CPU time",
        _ratio(UPSTREAM, STOCK, "html, cold", "cpu"),
        15,
        "×",
        at_least=True,
    ),
    Target("`html` there, cold: memory", Cell(UPSTREAM, "html, cold", "megabytes"), 400, "MB"),
    Target(
        "`html` there, one edit: speed against a cold stock build, in CPU time",
        _ratio(UPSTREAM, STOCK, "html, one edit", "cpu"),
        40,
        "×",
        at_least=True,
    ),
    Target("`html` of the catalogue, one edit", Cell(CATALOGUE, "html, one edit", "wall"), 2, "s"),
    Target(
        "`scan` of the package: CPU time against PaConvert's",
        _ratio(PACKAGE, "scan", PACONVERT, "cpu", scale=100),
        50,
        "%",
    ),
    Target("`scan` of the package: memory", Cell(PACKAGE, "scan", "megabytes"), 200, "MB"),
    Target(
        f"`scan` of {COPIES} copies: CPU time per line against that of one",
        _ratio(PACKAGE, SCAN_COPIES, "scan", "cpu", scale=1 / COPIES),
        1.3,
        "×",
    ),
    Target(
        "`trace` of ten steps of ResNet-18 at batch 8: their time against untraced",
        _ratio(PROGRAM, TRACED_STEPS, STEPS, "wall"),
        2,
        "×",
    ),
    Target("`trace` there: time until the report", Cell(PROGRAM, REPORT, "wall"), 30, "s"),
    Target(
        "`trace` there: memory beyond the program's own",
        lambda run: (
            Cell(PROGRAM, TRACED, "megabytes")(run) - Cell(PROGRAM, UNTRACED, "megabytes")(run)
        ),
        1024,
        "MB",
    ),
    Target(
        "`trace` of 1,000 steps of a small model: memory against 100 steps",
        _ratio(PROGRAM, LONG_TRACE, SHORT_TRACE, "megabytes"),
        1,
        "×",
    ),
    Target(
        "`serve` of the catalogue: from an edit until it is served",
        Cell(CATALOGUE, SERVED, "wall"),
        0.4,
        "s",
    ),
    Target(
        "Search of the catalogue: slowest keystroke",
        Cell(CATALOGUE, KEYSTROKE, "wall", scale=1000),
        50,
        "ms",
    ),
    Target(
        "`verify` of one record, by the clock",
        Cell(CATALOGUE, "verify, one record", "wall"),
        5,
        "s",
    ),
    Target(
        "`verify --check` of the catalogue, by the clock",
        Cell(CATALOGUE, "verify --check", "wall"),
        360,
        "s",
    ),
    Target(
        "`review` of ten edits in the catalogue, by the clock",
        Cell(CATALOGUE, "review, ten edits", "wall"),
        1,
        "s",
    ),
    Target("Worst growth of time per record", lambda run: run.worst_growth("cpu"), 1.3, "×"),
    Target(
        "Worst growth of memory per record", lambda run: run.worst_growth("megabytes"), 1.3, "×"
    ),
)
