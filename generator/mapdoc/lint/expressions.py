"""What can be wrong with the Python expression in a `set`, `convert`, `recipe`, `fix` or `if`."""

import builtins
from collections.abc import Collection, Iterator
from keyword import iskeyword

from mapdoc.calls.syntax import MODULES, names_read
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.core.source import Source
from mapdoc.lint.rule import Hit
from mapdoc.lint.snippets import bare, find_word, syntax_error
from mapdoc.records.libraries import TORCH_FAMILY
from mapdoc.records.naming import is_method

_ALWAYS_DEFINED = frozenset({*MODULES, *dir(builtins)}) - {"input"}


def parameters_of(api: str, variant: Variant) -> set[str]:
    """The torch parameter names that an expression may use.

    For a method, they include `self` and `input`, which both stand for its object.
    """
    receiver = {"self", "input"} if is_method(api) else set()
    names = variant.torch.parameters if variant.torch else ()
    return receiver.union(name + "_" * iskeyword(name) for name in names)


def shim_names(mapping: Mapping) -> set[str]:
    return {shim.name for shim in mapping.shims}


def undefined_names(code: str, known: Collection[str]) -> list[str]:
    return sorted(names_read(code).difference(_ALWAYS_DEFINED, known))


def expression_faults(
    source: Source, code: str, known: Collection[str] | None, param: str | None = None
) -> Iterator[Hit]:
    """Yield the expression's first fault: a syntax error or an undefined name.

    If `known` is None, the parameters are unknown, and only torch's modules count as undefined.
    """
    if error := syntax_error(code, "eval"):
        message = f"This is not a Python expression: {error[1]}."
        yield Hit(source.offset(code, error[0]), message, param)
        return
    for name in undefined_names(code, known or ()):
        if name in TORCH_FAMILY:
            advice = "This is Paddle code"
        elif known is None:
            continue
        elif name == code:
            advice = f"""For a string, write `"'{name}'"`"""
        else:
            advice = "Use the parameters, `self`, `paddle` and the shims"
        offset = source.offset(code, next(find_word(bare(code), name), 0))
        yield Hit(offset, f"`{name}` is not defined here. {advice}.", param)
        return
