"""The building blocks of stored formats, which are declared as annotated named tuples."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType, NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

Entries = Mapping[str, str]
NO_ENTRIES: Entries = MappingProxyType({})

INLINE = "The keys of this block stand among its parent's."


class Spelled(NamedTuple):
    """Gives a field's YAML key where that is a Python keyword, as `if` for the field `if_`."""

    key: str


class Text(NamedTuple):
    """Chinese text, alone or with its English. A formula over 2,000 characters is shown as code."""

    zh: Annotated[str, "The Chinese text."]
    en: Annotated[str | None, "The English text."] = None


class Field(NamedTuple):
    name: str
    key: str
    type: Any
    help: str
    required: bool


@cache
def fields_of(block: Any) -> tuple[Field, ...]:
    """The fields of a named tuple that are stored in YAML, which are the `Annotated` ones.

    A type `X | None` is given as `X`.
    """
    fields = []
    for name, annotation in block.__annotations__.items():
        if get_origin(annotation) is Annotated:
            kind, help_text, *spelled = get_args(annotation)
            if get_origin(kind) in (Union, UnionType):
                (kind,) = (option for option in get_args(kind) if option is not NoneType)
            key = spelled[0].key if spelled else name
            fields.append(Field(name, key, kind, help_text, name not in block._field_defaults))
    return tuple(fields)


def is_block(kind: Any) -> bool:
    return hasattr(kind, "_field_defaults")
