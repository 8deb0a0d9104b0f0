"""Making a CUDA build of torch answer as a CPU build does, so that evidence holds for both."""

import re
import sys
from importlib import import_module
from typing import Any


def _no_accelerator(*_: object) -> None:
    raise RuntimeError("Cannot access accelerator device when none is available.")


# A CPU build has stand-ins for the pools and for graph capture, and none of CUDA's other functions.
_CUDA_FUNCTION = re.compile(r"_(cuda|nccl)_(?!\w*(Pool|StreamCapturing)$)[a-z]\w*")
_ON_THE_ACCELERATOR = re.compile(
    r"_accelerator_(empty|reset|synchronize|isAllocatorInitialized|get(DeviceI|DeviceC|Mem|Str))\w*"
)
# What a CPU build has in the places that torch's Python side asks. Not every release has them all.
_WITHOUT_CUDA: dict[str, dict[str, Any]] = {
    "torch._C": {
        "_accelerator_getAccelerator": lambda: None,
        "_has_cuda": False,
        "_has_cudnn": False,
        "_has_cusparselt": False,
        "_has_magma": False,
        "_is_flash_attention_available": lambda: False,
    },
    "torch.backends.cudnn": {"_init": lambda: False},
    "torch.backends.cusparselt": {"_init": lambda: False},
    "torch.cuda": {"_is_in_bad_fork": lambda: False, "has_magma": False},
    "torch.distributed.distributed_c10d": {"_NCCL_AVAILABLE": False},
    "torch.version": {"cuda": None},
}


def hide_cuda() -> None:
    """Patch torch to report no CUDA, as far as Python can. Call this before torch is used."""
    bindings = vars(import_module("torch._C"))
    if not bindings.get("_has_cuda"):
        return
    for name in list(bindings):
        if _CUDA_FUNCTION.fullmatch(name):
            del bindings[name]
        elif _ON_THE_ACCELERATOR.fullmatch(name):
            bindings[name] = _no_accelerator
    for name, values in _WITHOUT_CUDA.items():
        if module := sys.modules.get(name):
            # A module with properties is a stand-in, which holds the real one as `m`.
            names = vars(vars(module).get("m", module))
            names.update({key: value for key, value in values.items() if key in names})
