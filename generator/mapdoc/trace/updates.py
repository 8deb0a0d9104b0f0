"""Recording optimiser steps and gradient clipping, for a corner of a few parameters."""

from collections import Counter
from dataclasses import dataclass
from types import FrameType
from typing import Any

import torch

from mapdoc.trace.aliases import WeakTable
from mapdoc.trace.arguments import Arguments, Call, Lazy
from mapdoc.trace.log import Sample, Site, Step
from mapdoc.trace.sampling import Sampler

_FIRST_STEPS, _MOST_STEPS, _MOST_OPTIMIZERS = 6, 24, 8
_PARAMETERS, _SIDE = 3, 8


@dataclass
class _History:
    sample: Sample
    given: Arguments
    parameters: list[tuple[int, Any]]
    """Each with the number of its array."""
    steps: int = 0


class Updates:
    def __init__(self, sampler: Sampler) -> None:
        self._sampler, self._histories = sampler, WeakTable()
        self._optimizers: Counter[Site] = Counter()

    def step(self, optimizer: Any, built: Call, site: Site) -> None:
        """It keeps the first steps, ever rarer later ones, and those after a jump in the rate."""
        self._sampler.count()
        if optimizer not in self._histories:
            self._optimizers[built.site] += 1
            if self._optimizers[built.site] > _MOST_OPTIMIZERS:
                return
            self._histories[optimizer] = self._start(optimizer, built, site)
        history: _History = self._histories[optimizer]
        history.steps += 1
        kept, group = history.sample.steps, optimizer.param_groups[0]
        first_rate = (built.args[0] or [{}])[0].get("lr", optimizer.defaults.get("lr"))
        rate = float(group["lr"] / first_rate) if first_rate else 1.0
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
        options = zip(built.args[0], groups, strict=False)
        params = [option | {"params": some} for option, some in options if some] or groups[0]
        call = given.code(built._replace(args=[params, *built.args[1:]]))
        return _History(Sample(built.site, built.api, call, "m.step()", site), given, parameters)

    def clipped(self, frame: FrameType, call: Call, norm: Any) -> None:
        """Afterwards, since reading a generator of parameters first would use it up."""
        self._sampler.count()
        corners = [_corner(one) for one in frame.f_locals["grads"][:_PARAMETERS]]
        # Scaled so that they are clipped if the whole was. A clipped value is lost, so is doubled.
        own = torch.stack([one.norm() for one in corners]).norm().clamp(min=1e-20)
        corners = [one * (2 if norm is None else norm.to(own.device) / own) for one in corners]
        parameters, *rest = call.args
        # Paddle's `parameters()` is a list.
        is_listed = isinstance(parameters, list | tuple | torch.Tensor)
        is_listed |= getattr(parameters, "__name__", "") == "parameters"
        given = Arguments(self._sampler.constructions)
        code = given.code(call._replace(args=[corners if is_listed else Lazy(corners), *rest]))
        step = Step(tuple((at, at) for at in range(len(corners))), 1.0)
        self._sampler.offer(frame, Sample(call.site, call.api, code, steps=(step,)), given)


def _corner(tensor: Any) -> Any:
    dense = tensor.detach().to_dense()
    return dense[(slice(_SIDE),) * dense.ndim].clone()
