"""Recording optimiser steps and gradient clipping, on a small slice of a few parameters."""

from collections import Counter
from dataclasses import dataclass
from types import FrameType
from typing import Any

import torch

from mapdoc.trace.aliases import WeakTable
from mapdoc.trace.arguments import Arguments, Call, IteratorItems, NotRecorded
from mapdoc.trace.log import Sample, Site, Step
from mapdoc.trace.sampling import Sampler

_FIRST_STEPS, _MOST_STEPS, _MOST_OPTIMIZERS = 6, 24, 8
_PARAMETERS, _SIDE = 3, 8


@dataclass
class _History:
    sample: Sample
    given: Arguments
    parameters: list[tuple[int, Any]]
    """The sampled parameters, each with the index of its array."""
    unit_rate: float
    """The learning rate that `Step.rate` is a multiple of. If 0, the rate counts as constant."""
    steps: int = 0


class Updates:
    def __init__(self, sampler: Sampler) -> None:
        self._sampler, self._histories = sampler, WeakTable()
        self._optimizers: Counter[Site] = Counter()

    def step(self, optimizer: Any, built: Call, site: Site) -> None:
        """Count an optimiser's step, and record it if it is one of those sampled.

        Those are the first few, each whose number is a power of two, and any at which the learning
        rate jumps.
        """
        self._sampler.count()
        if isinstance(optimizer, torch.optim.LBFGS):
            raise NotRecorded("argument", "closure")
        if optimizer not in self._histories:
            self._optimizers[built.site] += 1
            if self._optimizers[built.site] > _MOST_OPTIMIZERS:
                raise NotRecorded("no-room")
            self._histories[optimizer] = self._start(optimizer, built, site)
        history: _History = self._histories[optimizer]
        history.steps += 1
        kept, group = history.sample.steps, optimizer.param_groups[0]
        rate = float(group["lr"] / history.unit_rate) if history.unit_rate else 1.0
        has_jumped = bool(kept) and abs(rate - kept[-1].rate) > kept[-1].rate / 20
        is_due = history.steps <= _FIRST_STEPS or history.steps.bit_count() == 1 or has_jumped
        if is_due and len(kept) < _MOST_STEPS:
            grads = ((at, one.grad) for at, one in history.parameters if one.grad is not None)
            step = Step(tuple((at, history.given.add(_corner(grad))) for at, grad in grads), rate)
            sample = history.sample._replace(steps=(*kept, step))
            history.sample = self._sampler.save(sample, history.given)

    def _start(self, optimizer: Any, built: Call, site: Site) -> _History:
        given, groups = Arguments(self._sampler.constructions), []
        parameters: list[tuple[int, Any]] = []
        for group in optimizer.param_groups:
            trained = sorted(group["params"], key=lambda one: one.grad is None)[:_PARAMETERS]
            groups.append([*map(_corner, trained)])
            parameters += zip(map(given.add, groups[-1]), trained, strict=True)
        passed = built.args[0]  # Its groups, if the constructor was seen to get any.
        later = optimizer.param_groups[len(passed) :]
        options = [*passed, *(_own_options(optimizer, group) for group in later)]
        listed = [one | {"params": some} for one, some in zip(options, groups, strict=True) if some]
        params = listed if passed or listed[1:] or any(options) else groups[0]
        call = given.code(built._replace(args=[params, *built.args[1:]]))
        has_added_group = len(groups) > max(len(passed), 1)
        place = built.site.line_only if has_added_group else built.site
        sample = Sample(place, built.api, call, "m.step()", site)
        rates = [float(one.get("lr", optimizer.defaults["lr"])) for one in options]
        return _History(sample, given, parameters, rates[0] if any(rates) else 1.0)

    def clipped(self, frame: FrameType, call: Call, norm: Any) -> None:
        """Record a gradient-clipping call that has just returned.

        It cannot be recorded earlier: its parameters may be a generator, which that would use up.
        """
        self._sampler.count()
        corners = [_corner(one) for one in frame.f_locals["grads"][:_PARAMETERS]]
        # The replay must have something to clip: scale the slices to the norm before clipping,
        # or double them if they were clipped by value.
        own = torch.stack([one.norm() for one in corners]).norm().clamp(min=1e-20)
        corners = [one * (2 if norm is None else norm.to(own.device) / own) for one in corners]
        parameters, *rest = call.args
        # Paddle's `parameters()` is a list.
        is_listed = isinstance(parameters, list | tuple | torch.Tensor)
        is_listed |= getattr(parameters, "__name__", "") == "parameters"
        given = Arguments(self._sampler.constructions)
        code = given.code(
            call._replace(args=[corners if is_listed else IteratorItems(corners), *rest])
        )
        step = Step(tuple((at, at) for at in range(len(corners))), 1.0)
        self._sampler.offer(frame, Sample(call.site, call.api, code, steps=(step,)), given)


def _own_options(optimizer: Any, group: dict[str, Any]) -> dict[str, Any]:
    """The options in which a group differs from the defaults, with its initial learning rate.

    This is for groups that were not seen to be passed to the constructor.
    """
    group = group | {"lr": group.get("initial_lr", group["lr"])}
    differing = {key: group[key] for key, one in optimizer.defaults.items() if group[key] != one}
    return differing if optimizer.param_groups[1:] else {}


def _corner(tensor: Any) -> Any:
    """A copy of the first few elements along each dimension."""
    dense = tensor.detach().to_dense()
    return dense[(slice(_SIDE),) * dense.ndim].clone()
