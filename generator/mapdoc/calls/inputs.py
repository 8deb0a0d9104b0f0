"""Working out a call's kinds of input, such as `integer` or `empty`, from its arguments' facts."""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from mapdoc.calls.binding import Binding, expected_kinds
from mapdoc.calls.facts import Applies, Circumstances, Facts, Hint, ValueKind
from mapdoc.calls.literals import kind_of
from mapdoc.calls.syntax import dotted_name
from mapdoc.records.model import InputKind

# Parameters whose tensors select or count, and are not computed with.
_SELECTORS = frozenset(
    {"index", "indices", "key", "mask", "condition", "sorter", "offsets", "pivots", "LU_pivots"}
    | {"repeats", "fweights", "total_count", "lengths", "input_lengths", "target_lengths", "out"}
    | {"attn_mask", "key_padding_mask", "idxs", "tensor_indices_or_sections"}
)
_SEEN_IN_VALUES: tuple[InputKind, ...] = (
    "pil",
    "nan",
    "infinite",
    "large",
    "negative",
    "tied",
    "long",
    "view",
)
_OF_DTYPES: dict[InputKind, tuple[str, ...]] = {
    "half": ("float16", "bfloat16"),
    "double": ("float64",),
}

Kinds = dict[InputKind, bool]
"""Whether a call has each kind of input. A kind that the facts do not decide is absent."""


def input_kinds(binding: Binding, hint: Hint, around: Circumstances) -> dict[InputKind, Applies]:
    """Whether the call has each kind of input: `maybe` for a guess, and absent if unknown."""
    operands = [*_forward_operands(around), *_operands(binding, hint, around)]
    operands += [Facts()] * binding.is_open
    guessed = kinds_of_operands(tuple(operands), around.traits)
    known = guessed
    if any(operand.is_guess for operand in operands):
        sure = tuple(Facts(one.kind) if one.is_guess else one for one in operands)
        known = kinds_of_operands(sure, around.traits)
    kinds: dict[InputKind, Applies] = {kind: "maybe" for kind in guessed if guessed[kind]}
    kinds |= {kind: "yes" if holds else "no" for kind, holds in known.items()}
    # Passing `ignore_index` implies such labels. A caller that saw the data overrides this below.
    if "ignore_index" in binding.arguments:
        kinds["ignored"] = "yes"
    return kinds | dict(around.inputs)


def dtypes_computed_in(binding: Binding, hint: Hint, around: Circumstances) -> dict[str, Applies]:
    """The known dtypes of the call's float operands, or of all operands if it has no floats.

    Each is `yes` if every operand surely has it, and else `maybe`.
    """
    operands = [*_forward_operands(around), *_operands(binding, hint, around)]
    if "padding_idx" in binding.parameters:
        operands = operands[1:]  # An embedding's input only selects.
    tensors = [operand for operand in operands if operand.kind != "float"]
    # Integers beside floats select or count, or else are promoted.
    floats = [one for one in tensors if one.family == "float" and not one.is_guess]
    dtypes = [one.dtype for one in floats or tensors if one.dtype]
    sure = {None if one.is_guess else one.dtype for one in tensors}
    return {dtype: "yes" if sure == {dtype} else "maybe" for dtype in dtypes}


@lru_cache(maxsize=4096)
def kinds_of_operands(operands: tuple[Facts, ...], traits: frozenset[str]) -> Kinds:
    """Which kinds of input, such as `integer` or `nan`, these operands have or lack.

    The first operand must be the call's main input.
    """
    tensors = [operand for operand in operands if operand.kind != "float"]
    if not tensors:
        return {}
    kinds = _of_dtypes(tensors) | _of_shapes(tensors, traits)
    if kinds.get("integer") and len(tensors) < len(operands):
        kinds["mixed"] = True
    for kind in _SEEN_IN_VALUES:
        kinds |= _any(kind, [None if one.data is None else kind in one.data for one in tensors])
    if tensors[0].kind == "tensor":
        kinds["pil"] = False
    if "images" in traits and "pil" in kinds:
        kinds["image-tensor"] = not kinds["pil"]
        kinds |= _any("not-rgb", [_is_not_rgb(tensors[0])])
    return kinds


def _of_dtypes(tensors: Sequence[Facts]) -> Kinds:
    families = [tensor.family for tensor in tensors]
    kinds = _any("boolean", [family and family == "boolean" for family in families])
    kinds |= _any("complex", [family and family == "complex" for family in families])
    for kind, dtypes in _OF_DTYPES.items():
        kinds |= _any(kind, [_has_dtype(tensor, dtypes) for tensor in tensors])
    if {"float", "complex"} & {*families}:
        kinds["integer"] = False
    elif None not in families:
        kinds["integer"] = "integer" in families
    dtypes_known = {tensor.dtype for tensor in tensors} - {None}
    if len({*families} - {None}) > 1 or len(dtypes_known) > 1:
        kinds["mixed"] = True
    elif len(tensors) == 1 or all(t.dtype or t.family in ("float", "boolean") for t in tensors):
        # Floats whose widths are not known are taken to be of the default one.
        kinds["mixed"] = False
    return kinds


def _has_dtype(tensor: Facts, float_dtypes: tuple[str, ...]) -> bool | None:
    if tensor.dtype or tensor.family not in (None, "float"):
        return tensor.dtype in float_dtypes
    return None


def _of_shapes(tensors: Sequence[Facts], traits: frozenset[str]) -> Kinds:
    shapes = [tensor.shape for tensor in tensors]
    kinds = _any("0-d", [None if shape is None else not shape for shape in shapes])
    kinds |= _any("empty", [None if s is None or None in s else 0 in s for s in shapes])
    if shapes[0] is not None:
        rank = len(shapes[0])
        for trait in traits:
            # As `least-rank-4`: with fewer dimensions, the input has no batch dimension.
            limit, _, usual = trait.rpartition("-")
            if limit == "least-rank":
                kinds["unbatched"] = rank < int(usual)
            elif limit == "most-rank":
                kinds["batched"] = rank > int(usual)
    return kinds


def _is_not_rgb(image: Facts) -> bool | None:
    """Whether the image's channel count is not 3. Shapes are channels-first, even for PIL."""
    channels = image.shape[-3:-2] if image.shape is not None else (None,)
    return None if channels == (None,) else channels != (3,)


def _any(kind: InputKind, truths: Sequence[bool | None]) -> Kinds:
    return {kind: True} if any(truths) else {} if None in truths else {kind: False}


def _forward_operands(around: Circumstances) -> Sequence[Facts]:
    forward = around.forward or ()
    return forward[:1] if "class-labels" in around.traits else forward


def _numpy_kind(node: ast.expr) -> ValueKind | None:
    """`float` or `int` for a NumPy scalar such as `np.float32(2.5)`, and otherwise None."""
    name = dotted_name(node.func) if isinstance(node, ast.Call) else ""
    found = re.fullmatch(r"(?:np|numpy)\.(?:(float)|u?int)\d+", name)
    return found and ("float" if found[1] else "int")


def _operands(binding: Binding, hint: Hint, around: Circumstances) -> Iterator[Facts]:
    """The facts of each argument that the call computes with, as opposed to options and indices.

    These are tensors, values that may be tensors, and floats passed where a tensor is expected.
    """
    is_attention = "query" in binding.parameters
    for name, value in binding.arguments.items():
        is_label = name in ("target", "targets") and "class-labels" in around.traits
        if is_label or (name in _SELECTORS and not (is_attention and name == "key")):
            continue
        expected = expected_kinds(binding.parameters[name]) if name in binding.parameters else ()
        if expected and "tensor" not in expected:
            continue
        for item in value.elts if isinstance(value, ast.List | ast.Tuple) else [value]:
            facts, kind = hint(item) or Facts(), _numpy_kind(item) or kind_of(item, hint)
            is_written_out = isinstance(item, ast.List | ast.Tuple)
            is_list = kind == "sequence" or (item is value and name == "tensors")
            if (is_list and not is_written_out) or isinstance(item, ast.Starred):
                yield from (facts, facts)  # It may hold tensors of several dtypes.
            elif kind in (None, "tensor") or (kind == "float" and expected):
                yield facts._replace(kind=kind)
            elif kind == "object":
                yield facts
