"""The parts of a call that a release of Paddle may lack, as each is named in stored results.

`dim` and `dim=` are that parameter by position and by keyword. `#2` is the fix of the third caveat.
"""

from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.call import Conversion

NAME = "(name)"
CALL = "(call)"


def features_of(real: Mapping, conversion: Conversion) -> set[str]:
    """What must work on a release, for this call to."""
    binding, variant = conversion.bindings[0], conversion.variant
    if variant and variant.torch and not binding.is_call:
        return {NAME}
    passed = {name + "=" * (name in binding.keywords) for name in binding.arguments} - {"self"}
    fixes = {f"#{at}" for at, caveat in enumerate(real.caveats) if caveat.fix in conversion.fixes}
    hidden = {"..."} if binding.unplaced or binding.unnamed else set()
    return {CALL, *passed, *fixes, *hidden}
