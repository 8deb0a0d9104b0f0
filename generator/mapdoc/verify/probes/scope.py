"""Which APIs generic calls are made to, and which results are only partly defined."""

import re

_PURE_NAMESPACES = re.compile(
    r"torch(\.(Tensor|nn|nn\.(functional|init)|linalg|fft|special|signal\.windows|(cpu\.)?amp"
    r"|distributions(\.[a-z]\w*)?|autograd(?=\.\w+_grad)|optim(\.lr_scheduler)?))?\.\w+"
    r"|torchvision\.(ops|transforms(\.v2)?(\.functional)?)\.\w+"
)
_NEVER = {
    "it changes the state of the whole process": r"torch\.(set_(?!grad_enabled)\w+|\w*seed"
    r"|use_deterministic\w+|init_num_threads|compile|\w+_nesting|fork|wait)",
    "its weights do not exist until it is called": r"torch\.nn\.Lazy\w+",
    "it reads or writes files": r"torch\.(save|load|from_file|import_ir\w+)",
    "its result describes the process, not the API": r".*\.(\w*_ptr|\w*rng_state|get_num_\w+"
    r"|share_memory_|\w*storage|__\w*version__)",
}
_UNWRITTEN = re.compile(r"\.((new_)?empty\w*|resize_(as_)?)$")
# These take either data, or the sizes of a tensor that is left unwritten.
_CONSTRUCTOR = re.compile(r"\.new$|^torch\.([A-Z][a-z]+)?Tensor$")
_WITH_SIZES = re.compile(r"(Tensor|\.new)\(\s*(\d|\*|[\w.]*(shape|[sS]ize)|\w+\s*,\s*\w+\s*[,)])")
_SIGNS_ARBITRARY = re.compile(r"\.(svd|eigh?|qr)$")


def reason_not_to_call(api: str, has_inputs: bool) -> str | None:
    """A record vouches for an API of any other namespace by giving it calls or inputs."""
    for reason, names in _NEVER.items():
        if re.fullmatch(names, api):
            return reason
    if not (has_inputs or _PURE_NAMESPACES.fullmatch(api)):
        return "generic calls are made only in namespaces without side effects"
    return None


def is_unwritten(api: str, code: str | None = None) -> bool:
    """Whether the result of that code, or else of some call, may hold whatever was there before."""
    by_sizes = _CONSTRUCTOR.search(api) and (code is None or _WITH_SIZES.search(code))
    return bool(by_sizes or _UNWRITTEN.search(api))


def comparison_for(api: str) -> str:
    if is_unwritten(api):
        return "shape"
    return "magnitude" if _SIGNS_ARBITRARY.search(api) else "value"
