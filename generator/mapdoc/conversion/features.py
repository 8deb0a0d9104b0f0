"""The parts of a call that a release of Paddle may lack, by their names in stored results.

`(name)` is the API when it is only named, and `(call)` its plain call. `dim` and `dim=` are that
parameter by position and by keyword. `#2` is the fix of the third caveat. `...` stands for
what is never measured: arguments that cannot be seen, such as `**options`, and a GPU's name.
"""

import ast

from mapdoc.calls.literals import value_of
from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.call import Conversion

NAME = "(name)"
CALL = "(call)"
FIX = "#"


def features_of(real: Mapping, conversion: Conversion) -> set[str]:
    """The features that must all work on a release for this call to work there."""
    binding, variant = conversion.bindings[0], conversion.variant
    if variant and variant.torch and not binding.is_call:
        return {NAME}
    passed = {name + "=" * (name in binding.keywords) for name in binding.arguments} - {"self"}
    fixes = {
        f"{FIX}{at}" for at, caveat in enumerate(real.caveats) if caveat.fix in conversion.fixes
    }
    names_gpu = any(_names_accelerator(*argument) for argument in binding.arguments.items())
    unmeasured = {"..."} if binding.unplaced or binding.unnamed or names_gpu else set()
    return {CALL, *passed, *fixes, *unmeasured}


def _names_accelerator(parameter: str, argument: ast.expr) -> bool:
    """Whether the argument names a device other than the CPU, as `'cuda'` or `device=0` does."""
    value = value_of(argument)
    is_number = parameter == "device" and type(value) is int
    return is_number or str(value).startswith(("cuda", "mps", "xpu"))
