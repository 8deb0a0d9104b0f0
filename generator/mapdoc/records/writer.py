"""Records as plain data, and as the YAML that a person would write."""

from collections.abc import Mapping
from typing import Any

import yaml

from mapdoc.records.fields import INLINE, Text, fields_of, is_block

_ALWAYS_LISTS = frozenset({"for", "languages"})


def to_data(value: Any) -> Any:
    """Turn a record, or a part of one, into dicts, lists and strings, without default values."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Text) and value.en is None:
        return str(value.zh)
    if is_block(value):
        return _block_data(value)
    if isinstance(value, Mapping):
        return {str(key): to_data(item) for key, item in value.items()}
    return [to_data(item) for item in value] if isinstance(value, tuple) else value


def _block_data(block: Any) -> dict[str, Any]:
    data = {}
    kind: Any = type(block)
    for field in fields_of(kind):
        value = getattr(block, field.name)
        if field.help is INLINE:
            data.update(to_data(value))
        elif field.required or value != block._field_defaults[field.name]:
            lone = field.type == tuple[str, ...] and len(value) == 1
            data[field.key] = to_data(
                value[0] if lone and field.key not in _ALWAYS_LISTS else value
            )
    return data


def to_yaml(block: Any) -> str:
    return dump_yaml(to_data(block))


def dump_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1 << 30)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def choose_scalar_style(self) -> str:
        style: str = super().choose_scalar_style()
        text = self.event.value  # type: ignore[union-attr]
        # "'mean'" reads better than '''mean'''.
        if style == "'" and "'" in text and not {'"', "\\"} & set(text):
            return '"'
        return style


def _string(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    style = None
    if any(char in text for char in "\x85\u2028\u2029"):
        style = '"'
    elif "\n" in text:
        style = "|"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: yaml.SafeDumper, items: list[Any]) -> yaml.Node:
    words = all(isinstance(item, str) and len(item) < 40 for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=words)


_Dumper.add_representer(str, _string)
_Dumper.add_representer(list, _list)
