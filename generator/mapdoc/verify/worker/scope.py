"""Which APIs generic calls are made to, and which results are only partly defined."""

import re

_PURE_NAMESPACES = re.compile(
    r"torch(\.(Tensor|nn|nn\.(functional|init)|linalg|fft|special|signal\.windows|(cpu\.)?amp"
    r"|distributions(\.[a-z]\w*)?|autograd(?=\.\w+_grad)))?\.\w+"
)
_NEVER = {
    "it changes the state of the whole process": r"torch\.(set_(?!grad_enabled)\w+|\w*seed"
    r"|use_deterministic\w+|init_num_threads|compile|\w+_nesting|fork|wait)",
    "its weights do not exist until it is called": r"torch\.nn\.Lazy\w+",
    "it reads or writes files": r"torch\.(save|load|from_file|import_ir\w+)",
    "its result describes the process, not the API": r".*\.(\w*_ptr|\w*rng_state|get_num_\w+"
    r"|share_memory_|\w*storage|__\w*version__)",
}
_UNWRITTEN = re.compile(r"\.((new_)?empty\w*|resize_(as_)?|new)$|^torch\.([A-Z][a-z]+)?Tensor$")
_SIGNS_ARBITRARY = re.compile(r"\.(svd|eigh?|qr)$")


def reason_not_to_call(api: str, has_inputs: bool) -> str | None:
    """A record vouches for an API of any other namespace by giving it inputs."""
    for reason, names in _NEVER.items():
        if re.fullmatch(names, api):
            return reason
    if not (has_inputs or _PURE_NAMESPACES.fullmatch(api)):
        return "generic calls are made only in namespaces without side effects"
    return None


def is_unwritten(api: str) -> bool:
    """Whether the result is memory that holds whatever was there before."""
    return bool(_UNWRITTEN.search(api))


def comparison_for(api: str) -> str:
    if is_unwritten(api) or api.endswith("_lowrank"):
        return "shape"
    return "magnitude" if _SIGNS_ARBITRARY.search(api) else "value"
