"""The dtypes that both frameworks have."""

from typing import Literal

Family = Literal["boolean", "integer", "float", "complex"]

FAMILIES: dict[str, Family] = {
    **dict.fromkeys(("float16", "bfloat16", "float32", "float64"), "float"),
    **dict.fromkeys(("int8", "uint8", "int16", "int32", "int64"), "integer"),
    "bool": "boolean",
    **dict.fromkeys(("complex64", "complex128"), "complex"),
}
DTYPES = {
    **{name: name for name in FAMILIES},
    "short": "int16",
    "int": "int32",
    "long": "int64",
    "half": "float16",
    "float": "float32",
    "double": "float64",
    "cfloat": "complex64",
    "cdouble": "complex128",
}
"""Maps each torch name of a dtype to the name that both frameworks use: `long` to `int64`."""
