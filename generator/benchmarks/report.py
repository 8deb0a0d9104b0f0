"""A run's results as Markdown."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

from measure import Cost, Delay
from results import KEYSTROKE, PACONVERT, STOCK, TARGETS, Cell, Results, Target
from scenes import LARGE, OWN_SIZES, PACKAGE, PROGRAM, UPSTREAM

MARKERS = ("<!-- figures: written by run.py --write -->", "<!-- end of figures -->")
LARGE_MARKERS = ("<!-- large: written by run.py --sizes large --write -->", "<!-- end of large -->")
"""The large set takes as long as all the rest, so a run of it alone has its own place."""
NOT_TIMED = "–"


def figures(results: Results, command: str) -> str:
    """What was measured, for the manual."""
    is_large = results.amounts.keys() == {LARGE}
    parts = ["### A large catalogue"] if is_large else []
    parts += [f"Measured by `{command}` on {_machine()}."]
    parts += [f"**{failure}**" for failure in results.failures] + results.skipped
    derived = (target for target in TARGETS if not isinstance(target.figure, Cell))
    measured = ((target, target.measured(results)) for target in derived)
    if rows := [[t.what, f"{_rounded(x)} {t.unit}"] for t, x in measured if x is not None]:
        parts += [_table(["What", "Measured"], rows)]
    for title, sizes in (
        ("Every command", OWN_SIZES),
        ("Upstream's pages, imported", [UPSTREAM]),
        ("A package of torch code", [PACKAGE]),
        ("A traced program", [PROGRAM]),
    ):
        if timed := [size for size in sizes if size in results.amounts]:
            parts += [] if is_large else [f"### {title}"]
            parts += [_costs(results, timed)]
    return "\n\n".join(parts) + "\n"


def verdicts(results: Results) -> str:
    rows = (_verdict(target, results) for target in TARGETS)
    return f"### Targets\n\n{_table(['What', 'Target', 'Measured', 'Result'], rows)}\n"


def with_figures(page: str, figures: str, sizes: Iterable[str]) -> str:
    """The manual's page with `figures`, which are of `sizes`, between their markers."""
    start, end = LARGE_MARKERS if set(sizes) == {LARGE} else MARKERS
    return f"{page[: page.index(start)]}{start}\n\n{figures}\n{page[page.index(end) :]}"


def cell(cost: Cost | Delay | None) -> str:
    """The wall time is added where several cores shared the work."""
    if cost is None:
        return NOT_TIMED
    if isinstance(cost, Delay):
        return f"{cost.wall * 1000:,.0f} ms"
    wall = f" ({_rounded(cost.wall)} wall)" if cost.wall < 0.8 * cost.cpu else ""
    return f"{_rounded(cost.cpu)} s{wall}, {cost.megabytes:,.0f} MB"


def _verdict(target: Target, results: Results) -> list[str]:
    goal = f"{'≥' if target.at_least else '≤'} {target.limit} {target.unit}"
    if (figure := target.measured(results)) is None:
        return [target.what, goal, NOT_TIMED, "not measured"]
    verdict = "met" if target.is_met_by(figure) else "**missed**"
    return [target.what, goal, f"{_rounded(figure)} {target.unit}", verdict]


def _costs(results: Results, sizes: list[str]) -> str:
    grows = sizes[0] in OWN_SIZES and bool(results.grown())
    unit = {PACKAGE: "line", PROGRAM: "program"}.get(sizes[0], "record")
    counts = [results.amounts[size] for size in sizes]
    header = ["Case", *(f"{count:,} {unit}{'s' * (count != 1)}" for count in counts)]
    rows = [
        [_label(case)]
        + [cell(results.costs.get((size, case))) for size in sizes]
        + [_growth(results, case)] * grows
        for case in results.cases(*sizes)
    ]
    return _table(header + ["Growth per record: time, memory"] * grows, rows)


def _label(case: str) -> str:
    """The command as code, so that its dashes stay as typed."""
    command, comma, rest = case.partition(",")
    return case if case in (STOCK, PACONVERT, KEYSTROKE) else f"`{command}`{comma}{rest}"


def _growth(results: Results, case: str) -> str:
    if case not in results.grown():
        return NOT_TIMED
    return ", ".join(f"{results.growth(case, of):.2f}" for of in ("cpu", "megabytes"))


def _rounded(figure: float) -> str:
    return f"{figure:,.{3 if figure < 0.2 else 2 if figure < 10 else 1 if figure < 100 else 0}f}"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] + ["---:"] * (len(header) - 1), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _machine() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", details.read_text() if details.exists() else "")
    gigabytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / (1 << 30)
    tools = ", ".join(f"{name} {version(name)}" for name in ("Sphinx", "myst-parser", "yamllint"))
    return (
        f"{os.cpu_count()} cores ({model[1] if model else platform.machine()}) with "
        f"{gigabytes:.0f} GB, {platform.system()}, Python {platform.python_version()}, {tools}"
    )
