"""Whether two random results come from the same distribution.

Seeds are fixed, so a verdict is the same in every run. The elements of one draw may depend on one
another, as a dropped channel's do, so each statistic is taken per draw and compared across draws.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from mapdoc.running.compare import (
    INCOMPARABLE,
    Verdict,
    as_array,
    judge,
    mismatch,
    tolerance_for,
)
from mapdoc.running.values import Failure, leaves

_DRAWS = (16, 32, 64, 128, 256, 512)
_ENOUGH_VALUES = 256
_VALUES_OF_A_DRAW = 1024
_PLACES_ALONE = 12
_QUANTILES = (0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98)
# Gaps, in standard errors. Between the two, more is drawn.
_CHANCE, _BEYOND_CHANCE = 3.0, 5.5
_FEWEST_TO_DIFFER = 64
_NEGLIGIBLE = 1e-20
# Of the deviation. A smaller gap in mean or deviation does not show a reader what differs.
_TELLING_SHARE = 0.1
_LONGEST_OUTLINE = 100


class _Draw(NamedTuple):
    """One tensor from one random run, flattened and thinned to every `step`-th value."""

    values: Any
    dtype: str
    step: int


def judge_random(draw: Callable[[int], tuple[Any, Any]]) -> Verdict:
    """Compare by shape, dtype and distribution. `draw` gives both results for a seed."""
    draws = [draw(0)]
    outline = judge(*draws[0], by="shape")
    if outline.kind == "shape" and _has_random_shape(draw):
        return outline._replace(kind=INCOMPARABLE)
    if outline.kind:
        return outline
    exact, steady, gap_before = judge(*draws[0]), True, 0.0
    settled: set[int] = set()
    for count in _DRAWS:
        while len(draws) < count:
            draws.append(results := draw(len(draws)))
            if any(isinstance(side, Failure) for side in results):
                failed = judge(*results, by="shape")
                return failed._replace(kind=INCOMPARABLE) if type(results[0]) is Failure else failed
            # Code can draw numbers that never reach its result, as a DataLoader does.
            steady = steady and not any(map(mismatch, draws[0], results))
            if steady and len(draws) > (12 if exact.kind else 4):
                return exact
        samples = _samples(draws, settled)
        gaps = {at: _gap(*pair) for at, pair in samples.items()}
        gap, worst = max(((one, at) for at, one in gaps.items()), default=(0, 0))
        # Among many statistics one may stray that far once. A real gap stays as more is drawn.
        is_confirmed = min(gap, gap_before) > _BEYOND_CHANCE or count == _DRAWS[-1]
        gap_before = gap
        if gap > _BEYOND_CHANCE and count >= _FEWEST_TO_DIFFER and is_confirmed:
            names = [_name_of_item(text, worst, draws[0][0]) for text in outline[1:]]
            return Verdict("value", *_summaries(names, samples[worst]))
        # Each tensor is settled as it would be alone. Of a model's many, one always strays.
        for at, (ours, _) in samples.items():
            values = sum(one.values.size for one in ours)
            if gaps[at] < _CHANCE and max(values, count) >= _ENOUGH_VALUES:
                settled.add(at)
        if settled.issuperset(samples):
            break
    return Verdict(None, f"random {outline.torch}", f"random {outline.paddle}")


def _samples(
    draws: list[tuple[Any, Any]], settled: set[int]
) -> dict[int, tuple[list[_Draw], list[_Draw]]]:
    """For each tensor or number that is not yet settled: what each side gave in each draw."""
    columns = (zip(*(leaves(pair[side]) for pair in draws), strict=False) for side in (0, 1))
    samples = {}
    for at, pair in enumerate(zip(*columns, strict=False)):
        if at in settled:
            continue
        ours, theirs = ([*filter(None, map(_flat, column))] for column in pair)
        if len(ours) > 1 and len(theirs) > 1:
            samples[at] = ours, theirs
    return samples


def _flat(leaf: Any) -> _Draw | None:
    array = as_array(leaf)
    if array is None or not array.values.size:
        return None
    step = -(-array.values.size // _VALUES_OF_A_DRAW)
    values = array.values.ravel()[::step]
    values = np.r_[values.real, values.imag] if values.dtype.kind == "c" else values
    return _Draw(values, array.dtype, step)


def _gap(ours: list[_Draw], theirs: list[_Draw]) -> float:
    """How far apart two samples are, in standard errors: the largest Welch's t of any statistic."""
    sizes = np.array([one.values.size for one in (*ours, *theirs)])
    starts = np.cumsum(sizes) - sizes
    ranks = _ranks(np.concatenate([one.values for one in (*ours, *theirs)]), ours[0].dtype)
    scores = np.stack([ranks, abs(ranks - 0.5), *(ranks < q for q in _QUANTILES)], axis=1)
    # Single elements too: two that swap their distributions leave the whole as it was.
    places = starts[:, None] + np.arange(min(sizes.min(), _PLACES_ALONE))
    statistics = np.c_[np.add.reduceat(scores, starts) / sizes[:, None], ranks[places]]
    left, right = statistics[: len(ours)], statistics[len(ours) :]
    error = np.sqrt(sum(side.var(axis=0, ddof=1) / len(side) for side in (left, right)))
    return float((abs(left.mean(axis=0) - right.mean(axis=0)) / (error + 1e-9)).max())


def _ranks(values: Any, dtype: str) -> Any:
    """Each value's rank among all the values, scaled to lie between 0 and 1."""
    if values.dtype.kind == "f":
        # What is left of a masked term, such as 1e-28, is no other value than 0.
        largest = np.abs(values[np.isfinite(values)]).max(initial=0)
        values = np.where(np.abs(values) < _NEGLIGIBLE * largest, 0, values)
        # Blurred, so that one side's always rounding a value upwards is not taken for a shift.
        blur = 3 * tolerance_for(dtype).relative
        values = values * (1 + blur * np.random.RandomState(0).standard_normal(values.size))
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (2 * np.cumsum(counts) - counts)[which] / (2 * values.size)


def _name_of_item(outline: str, at: int, result: Any) -> str:
    if len(list(leaves(result))) == 1:
        return outline
    return f"{outline if len(outline) <= _LONGEST_OUTLINE else '(…)'}, item {at}"


def _summaries(names: list[str], sample: tuple[list[_Draw], list[_Draw]]) -> list[str]:
    """Describe both samples by mean and deviation, adding a probability if those are alike."""
    ours, theirs = (np.concatenate([one.values for one in side]).astype(float) for side in sample)
    texts = list(map(_summary, names, (ours, theirs)))
    gap = max(abs(ours.mean() - theirs.mean()), abs(ours.std() - theirs.std()))
    least = ours.std() * (_TELLING_SHARE + _CHANCE / np.sqrt(ours.size))
    if gap > least and texts[0] != texts[1]:
        return texts
    return [f"{text}; {share}" for text, share in zip(texts, _furthest_shares(sample), strict=True)]


def _summary(outline: str, values: Any) -> str:
    spread = f"mean {values.mean():.2g}, deviation {values.std():.2g}"
    return f"random {outline}: {spread}, seen from {values.min():.3g} to {values.max():.3g}"


def _furthest_shares(sample: tuple[list[_Draw], list[_Draw]]) -> list[str]:
    """The probability on which the sides differ most, for each side: `P(x[3:4] ≤ 0.5) = 0.25`."""
    first, size = sample[0][0], min(one.values.size for side in sample for one in side)
    found = []
    for start, stop in ((0, size), *((at, at + 1) for at in range(min(size, _PLACES_ALONE)))):
        ours, theirs = (np.float64([one.values[start:stop] for one in side]) for side in sample)
        for limit in np.nanquantile(np.append(ours, theirs), _QUANTILES, method="lower"):
            # Just above the value, so that its rounding does not decide.
            limit += abs(limit) * tolerance_for(first.dtype).relative
            shares = (ours <= limit).mean(), (theirs <= limit).mean()
            found.append((abs(shares[0] - shares[1]), start, stop, limit, shares))
    _, start, stop, limit, shares = max(found, key=lambda one: one[0])
    part = f"x[{start * first.step}:{(stop - 1) * first.step + 1}]"
    return [f"P({part} ≤ {limit:.3g}) = {share:.3g}" for share in shares]


def _has_random_shape(draw: Callable[[int], tuple[Any, Any]]) -> bool:
    """Whether torch's own shape depends on the seed, as when a canvas grows with a random turn."""
    first, *others = (draw(seed)[0] for seed in range(8))
    return any(judge(first, other, by="shape").kind == "shape" for other in others)
