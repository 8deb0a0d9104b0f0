"""Which Paddle API most likely takes a torch API's place."""

import re
from collections.abc import Iterator

from mapdoc.observed.listing import Api
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.libraries import library_for

# For each namespace, where Paddle keeps such things if not under the same name.
_NAMESPACES = {
    "torch": ("paddle.linalg", "paddle.nn.functional", "paddle.signal"),
    "torch.Tensor": ("paddle", "paddle.linalg", "paddle.nn.functional"),
    "torch.autograd.Function": ("paddle.autograd.PyLayer",),
    "torch.autograd.function.FunctionCtx": ("paddle.autograd.PyLayerContext",),
    "torch.autograd.functional": ("paddle.incubate.autograd",),
    "torch.cpu.amp": ("paddle.amp",),
    "torch.cuda": ("paddle.device.cuda", "paddle.device"),
    "torch.cuda.amp": ("paddle.amp",),
    "torch.distributions": ("paddle.distribution",),
    "torch.linalg": ("paddle",),
    "torch.nn.Module": ("paddle.nn.Layer",),
    "torch.nn.functional": ("paddle",),
    "torch.nn.init": ("paddle.nn.initializer",),
    "torch.optim": ("paddle.optimizer",),
    "torch.optim.lr_scheduler": ("paddle.optimizer.lr",),
    "torch.special": ("paddle", "paddle.nn.functional"),
    "torch.utils.data": ("paddle.io",),
}
_RENAMED = {
    "CosineAnnealingLR": "CosineAnnealingDecay",
    "DistributedDataParallel": "DataParallel",
    "ExponentialLR": "ExponentialDecay",
    "Function": "PyLayer",
    "LambdaLR": "LambdaDecay",
    "Module": "Layer",
    "ModuleDict": "LayerDict",
    "ModuleList": "LayerList",
    "MultiStepLR": "MultiStepDecay",
    "MultiplicativeLR": "MultiplicativeDecay",
    "ReduceLROnPlateau": "ReduceOnPlateau",
    "StepLR": "StepDecay",
    "add_module": "add_sublayer",
    "arccos": "acos",
    "arccosh": "acosh",
    "arcsin": "asin",
    "arcsinh": "asinh",
    "arctan": "atan",
    "arctan2": "atan2",
    "arctanh": "atanh",
    "autocast": "auto_cast",
    "clamp": "clip",
    "eq": "equal",
    "expit": "sigmoid",
    "fix": "trunc",
    "ge": "greater_equal",
    "gt": "greater_than",
    "le": "less_equal",
    "load_state_dict": "set_state_dict",
    "lt": "less_than",
    "manual_seed": "seed",
    "modules": "sublayers",
    "movedim": "moveaxis",
    "named_modules": "named_sublayers",
    "ne": "not_equal",
    "negative": "neg",
    "psi": "digamma",
    "register_forward_hook": "register_forward_post_hook",
    "view_as_complex": "as_complex",
    "view_as_real": "as_real",
    "zero_grad": "clear_grad",
}
# The same name, for another job.
_FALSE_FRIENDS = {
    "torch.cond": "paddle.static.nn.cond",
    "torch.equal": "paddle.equal_all",
    "torch.Tensor.equal": "paddle.Tensor.equal_all",
    "torch.Tensor.size": "paddle.Tensor.shape",
}


def propose_target(snapshot: Snapshot, api: str) -> Api | None:
    for candidate in _candidates(snapshot, api):
        if (found := snapshot.usable(candidate)) and found.kind != "module":
            return found
    return None


def _candidates(snapshot: Snapshot, api: str) -> Iterator[str]:
    if api in _FALSE_FRIENDS:
        yield _FALSE_FRIENDS[api]
        return
    library, _, path = api.partition(".")
    if library == "torch":
        compat = snapshot.find(f"paddle.compat.{path}")
        # `paddle.compat` also holds what it merely imports.
        if compat and not compat.same_as:
            yield compat.api
        yield f"paddle.{path}"
    namespace, _, name = api.rpartition(".")
    homes = list(_homes(namespace))
    inplace = "_" if re.search("[a-z0-9]_$", name) else ""
    renamed = _RENAMED.get(name.removesuffix(inplace))
    for home in homes:
        yield f"{home}.{name}"
        yield from [f"{home}.{renamed}{inplace}"] if renamed else []
        plain = _plain(name)
        for member in snapshot.members(home):
            last = member.rpartition(".")[2]
            if _plain(last) == plain and last[0].isupper() == name[0].isupper():
                yield member


def _homes(namespace: str) -> Iterator[str]:
    library = library_for(namespace)
    if library.counterpart:
        yield library.counterpart + namespace.removeprefix(library.name)
    yield from _NAMESPACES.get(namespace, ())
    for source, targets in _NAMESPACES.items():
        if source != "torch" and namespace.startswith(f"{source}."):
            rest = namespace.removeprefix(source)
            if rest.islower():
                # `torch.distributions.normal.Normal` is `paddle.distribution.Normal`.
                yield targets[0]
            yield targets[0] + rest


def _plain(name: str) -> str:
    """Alike for `ConvTranspose2d` and `Conv2DTranspose`, `log_sigmoid` and `logsigmoid`."""
    name = re.sub(r"(?<=[a-z0-9])_(?=[a-z0-9])", "", name.lower())
    return re.sub(r"(transpose)(\dd)", r"\2\1", name)
