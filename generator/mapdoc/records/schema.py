"""The JSON Schema of a stored format, generated from its declaration."""

import json
from collections.abc import Mapping
from typing import Any, Literal, get_args, get_origin

from mapdoc.records.fields import INLINE, Text, fields_of

Schema = dict[str, Any]

# The reader takes `set: 0.1` and `set: False` as text, while editors see a number and a boolean.
_SCALARS: dict[Any, Schema] = {
    str: {"type": ["string", "number", "boolean"]},
    int: {"type": "integer", "minimum": 0},
    bool: {"type": "boolean"},
}


def schema_file(block: Any) -> str:
    """The JSON Schema of a named tuple, as the text of a file."""
    definitions: Schema = {}
    root = _object(block, definitions)
    draft = "http://json-schema.org/draft-07/schema#"
    schema = {"$schema": draft, **root, "definitions": definitions}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def _schema(kind: Any, definitions: Schema) -> Schema:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is Mapping:
        return {"type": "object", "additionalProperties": _schema(arguments[1], definitions)}
    if origin is tuple:
        item = _schema(arguments[0], definitions)
        several = {"type": "array", "items": item}
        return {"anyOf": [item, several]} if arguments[0] is str else several
    if kind in _SCALARS:
        return _SCALARS[kind]
    definitions[kind.__name__] = _object(kind, definitions)
    reference = {"$ref": f"#/definitions/{kind.__name__}"}
    return {"anyOf": [{"type": "string"}, reference]} if kind is Text else {"allOf": [reference]}


def _object(block: Any, definitions: Schema) -> Schema:
    properties = {}
    for field in fields_of(block):
        if field.help is INLINE:
            properties.update(_object(field.type, definitions)["properties"])
        else:
            properties[field.key] = {"description": field.help, **_schema(field.type, definitions)}
    return {
        "title": block.__name__,
        "description": block.__doc__,
        "type": "object",
        "properties": properties,
        "required": [field.key for field in fields_of(block) if field.required],
        "additionalProperties": False,
    }
