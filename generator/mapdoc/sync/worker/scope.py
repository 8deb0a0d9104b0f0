"""How far the snapshot looks. Whatever else a record names is looked up by that name."""

import re

# Modules whose members are all read. Every module directly below a root is among them.
WALKED = re.compile(
    r"\w+(\.\w+)?"
    r"|torch\.(amp|autograd|backends|cpu|cuda|distributions|nn|optim|signal|sparse)\..+"
    r"|torch\.utils\.(checkpoint|cpp_extension|dlpack|data(\.\w+)?)"
    r"|torch\.distributed\.(distributed_c10d|optim|rpc)"
    r"|torchvision\.(datasets|io|models|ops|transforms)\..+"
    r"|paddle\.(amp|audio|autograd|compat|cuda|device|distribution|nn|optimizer|sparse)\..+"
    r"|paddle\.vision\..+|paddle\.io\.dataloader(\.collate)?"
    r"|paddle\.utils\.(cpp_extension|dlpack|download|data)"
    r"|paddle\.incubate\.(autograd|nn|nn\.functional|optimizer)"
    r"|paddle\.distributed\.(fleet|fleet\.(utils|meta_parallel)|rpc)"
)
# Internals, build-time tools and old paths that only forward elsewhere.
SKIPPED = re.compile(
    r"torch\.(ao|contrib|for_onnx|return_types|cuda\.sparse|include|lib|bin|share|test|utils\.data\.datapipes)(\..+)?"
    r"|torch\.nn\.(intrinsic|qat|quantizable|quantized|attention\.experimental)(\..+)?"
    r"|torchvision\.(extension|image_stable|version|models\.quantization)(\..+)?"
    r"|paddle\.(apy|base|cinn\w*|common_ops_import|cost_model|tensor|inference|dataset|decomposition|include|libs"
    r"|pir\w*|proto|reader|tensorrt|api_tracer|check_import_scipy|cuda_env|nn\.quant)(\..+)?"
)
# Namespaces whose every name is meant for users, although `__all__` does not say so.
FACADES = re.compile(
    r"(torch|paddle)(\.(amp|autograd|cuda|device|distributed|distributions?|fft|io|linalg|nn"
    r"|nn\.functional|nn\.utils|optim|optimizer|sparse|special|utils\.data|utils\.dlpack|compat))?"
    r"|paddle\.distributed\.fleet\.meta_parallel"
    r"|torch\.(cpu|cuda)\.amp|paddle\.cuda\.amp"
    r"|torchvision(\.(datasets|io|models(\.(detection|optical_flow|segmentation|video))?|ops"
    r"|transforms(\.v2)?(\.functional)?|tv_tensors|utils))?"
)
# Names with a leading underscore that programs use all the same.
PRIVATE = re.compile(
    r"\w+\.__version__|(torch|paddle)\.(_foreach_\w+|_assert)"
    r"|(torch|paddle)\.Tensor\.__([ri]?(add|sub|mul|truediv|floordiv|mod|pow|matmul|and|or|xor"
    r"|lshift|rshift)|eq|ne|lt|le|gt|ge|neg|pos|abs|invert|bool|int|float|index|len|[gs]etitem)__"
    r"|torch\.nn\.modules\.(batchnorm\._BatchNorm|utils\._(ntuple|single|pair|triple))"
)
# Well-known names in modules that are not walked.
ALSO = {
    "torch": (
        "torch.nn.functional._Reduction.get_enum",
        "torch.utils.data._utils.collate.default_collate",
    ),
    "paddle": ("paddle.nn.init.calculate_gain",),
}
# Modules and attributes that can be called as well, which nothing in them declares.
CALLED_TOO = {
    "paddle.device": "(type=None, index=None)",
    "paddle.tensor": "(data, dtype=None, device=None, requires_grad=False, pin_memory=False)",
    "paddle.Tensor.size": "(dim=None)",
}
# Names that only some builds have. The snapshot says neither that they exist nor that they do not.
_BACKENDS = ("MPI", "NCCL", "NCCL2", "NCCLLazy", "UCC", "XCCL")
OF_SOME_BUILDS = {
    namespace: {f"ProcessGroup{name}" for name in _BACKENDS}
    for namespace in ("torch.distributed", "torch.distributed.distributed_c10d")
}
# Packages whose classes rest on compiled ones, for which a build without the device has stand-ins.
DEVICE_PACKAGES = re.compile(r"torch\.(cuda(?!\.amp)|mps|mtia|xpu)(\..+)?")
# A class with more only repeats `Tensor`, as `torch.FloatTensor` does, or is an enumeration.
MAX_MEMBERS = 100
