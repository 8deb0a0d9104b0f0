"""What kind of thing an API is, which decides how a probe uses it."""

from typing import Literal

import torch

from mapdoc.records.naming import is_method
from mapdoc.running.execution import resolve

ApiKind = Literal[
    "function",
    "method",
    "layer",
    "distribution",
    "transform",
    "precision",
    "gradient",
    "optimizer",
    "scheduler",
]
_BASES: dict[ApiKind, type | tuple[type, ...]] = {
    "layer": torch.nn.Module,
    "distribution": torch.distributions.Distribution,
    "transform": torch.distributions.Transform,
    "precision": torch.autocast,
    "gradient": (torch.no_grad, torch.enable_grad, torch.set_grad_enabled, torch.inference_mode),
    "optimizer": torch.optim.Optimizer,
    "scheduler": torch.optim.lr_scheduler.LRScheduler,
}


def kind_of_api(api: str, traits: frozenset[str]) -> ApiKind:
    found = resolve(api)
    if not isinstance(found, type):
        return "method" if is_method(api) else "function"
    if "images" in traits:
        return "transform"
    return next((kind for kind, base in _BASES.items() if issubclass(found, base)), "function")
