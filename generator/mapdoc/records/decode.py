"""Build a named tuple such as `Record` from YAML. Report each fault, and keep what is valid."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, Literal, TypeVar, get_args, get_origin

from mapdoc.core.source import Located, Source
from mapdoc.findings.finding import Finding, Unreadable, did_you_mean
from mapdoc.records.fields import INLINE, Text, fields_of
from mapdoc.records.yaml_tree import Items, Table, parse_tree

Block = TypeVar("Block")
Value = Located | Items | Table

_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_COMMENT = re.compile(r"[ \t]+#(.?)")
_CUT_SHORT = "YAML reads ` #` as a comment, which cuts this text short. Put it in quotes."


class Faults:
    """Collects the findings about one file while it is decoded."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.findings: list[Finding] = []

    def add(self, rule: str, offset: int, message: str) -> None:
        self.findings.append(self.source.finding(rule, offset, message))

    def expected(self, node: Value, what: str) -> None:
        hint = "" if isinstance(node, Located) else " Quote text that starts with `[` or `{`."
        self.add("format/invalid-value", node.start, f"Expected {what} here.{hint}")


Decoder = Callable[[Value, Faults], Any]


def decode(block: type[Block], source: Source) -> tuple[Block | None, list[Finding]]:
    """Read the file into the named tuple class `block`. Invalid values become findings."""
    faults = Faults(source)
    try:
        root = parse_tree(source, faults.findings)
    except Unreadable as error:
        return None, [*faults.findings, *error.findings]
    if root is None:
        faults.add("format/empty", 0, "The file is empty. Fill it in or delete it.")
        return None, faults.findings
    kind: Any = block
    return _decoder(kind)(root, faults), faults.findings


def decode_whole(block: type[Block], source: Source) -> Block:
    """As `decode`, but raises `Unreadable` for any fault. For files such as the settings."""
    result, findings = decode(block, source)
    if result is None or findings:
        raise Unreadable(*findings)
    return result


@cache
def _decoder(kind: Any) -> Decoder:
    origin = get_origin(kind)
    if origin is Literal:
        return partial(_choice, {word: word for word in get_args(kind)})
    if origin is tuple:
        return partial(_sequence, _decoder(get_args(kind)[0]))
    if origin is Mapping:
        return partial(_entries, _decoder(get_args(kind)[1]))
    if kind is bool:
        return partial(_choice, _BOOLEANS)
    if kind is Text:
        return partial(_text, _block(Text))
    return {str: _string, int: _integer}.get(kind) or _block(kind)


def _string(node: Value, faults: Faults) -> str | None:
    if isinstance(node, Located):
        return node
    faults.expected(node, "text")
    return None


def _integer(node: Value, faults: Faults) -> int | None:
    if isinstance(node, Located) and node.isdecimal() and len(node) < 19:
        return int(node)
    faults.expected(node, "a whole number")
    return None


def _choice(meanings: Mapping[str, object], node: Value, faults: Faults) -> object:
    word = node.lower() if isinstance(node, Located) else ""
    if word not in meanings:
        message = f"Expected one of: {', '.join(meanings)}.{did_you_mean(word, meanings)}"
        faults.add("format/invalid-value", node.start, message)
    return meanings.get(word)


def _text(both_languages: Decoder, node: Value, faults: Faults) -> Text | None:
    text: Text | None = Text(node) if isinstance(node, Located) else both_languages(node, faults)
    for sentence in text or ():
        if isinstance(sentence, Located):
            _check_not_cut_short(sentence, faults)
    return text


def _check_not_cut_short(sentence: Located, faults: Faults) -> None:
    """Report unquoted text that YAML cut short at ` #`, unless a real comment seems to be meant."""
    text = faults.source.text
    comment = _COMMENT.match(text, sentence.end)
    if not comment or text[sentence.end - 1] == "\n":
        return
    if comment[1].strip() or not sentence.endswith(("。", ".", "！", "？")):
        faults.add("format/cut-short", comment.start(1) - 1, _CUT_SHORT)


def _check_not_all_comment(key: Located, faults: Faults) -> None:
    """Report a value that starts with `#`, which YAML reads as a comment."""
    comment = _COMMENT.match(faults.source.text, key.end + len(":"))
    if comment and comment[1].strip():
        faults.add("format/cut-short", comment.start(1) - 1, _CUT_SHORT)


def _sequence(item: Decoder, node: Value, faults: Faults) -> tuple[Any, ...] | None:
    """Decode a list. A single value counts as a list of one."""
    if isinstance(node, Table):
        message = "Expected a list here. Start each item with `- `."
        faults.add("format/invalid-value", node.start, message)
        return None
    if isinstance(node, Located):
        only = item(node, faults)
        return None if only is None else (only,)
    values = [item(child, faults) for child in node if child is not None]
    return tuple([value for value in values if value is not None])


def _entries(value_of: Decoder, node: Value, faults: Faults) -> dict[str, Any] | None:
    if not isinstance(node, Table):
        faults.add("format/invalid-value", node.start, "Expected `name: value` entries here.")
        return None
    result: dict[str, Any] = {}
    for key, child in node.items():
        if child is None:
            faults.add("format/invalid-value", key.start, f"`{key}` needs a value.")
        elif (value := value_of(child, faults)) is not None:
            result[key] = value
    return result


def _block(kind: Any) -> Decoder:
    """The decoder for a named tuple whose fields are annotated as in `records/fields.py`."""
    own = [field for field in fields_of(kind) if field.help is not INLINE]
    inline = next((field for field in fields_of(kind) if field.help is INLINE), None)
    inline_keys = {field.key for field in fields_of(inline.type)} if inline else set()
    decoders = {field.key: (field.name, _decoder(field.type)) for field in own}
    required = [field for field in own if field.required]
    has_position = "at" in kind._fields

    def block(node: Value, faults: Faults) -> Any:
        if not isinstance(node, Table):
            faults.expected(node, f"a block with keys such as `{own[0].key}: `")
            return None
        values: dict[str, Any] = {"at": node.start} if has_position else {}
        for key, child in node.items():
            if key in decoders:
                name, value_of = decoders[key]
                if child is None:
                    _check_not_all_comment(key, faults)
                elif (value := value_of(child, faults)) is not None:
                    values[name] = value
            elif key not in inline_keys:
                hint = did_you_mean(key, [*decoders, *sorted(inline_keys)])
                if child is None and faults.source.text[node.start] == "{":
                    hint += " Inside `{ }`, text that holds a comma needs quotes."
                faults.add("format/unknown-key", key.start, f"Unknown key `{key}`.{hint}")
        if inline:
            part = Table({key: child for key, child in node.items() if key in inline_keys})
            part.start = node.start
            values[inline.name] = _decoder(inline.type)(part, faults)
        for field in required:
            if field.name not in values:
                if node.get(field.key) is None:  # type: ignore[call-overload]
                    faults.add("format/missing-key", node.start, f"`{field.key}` is missing.")
                return None
        return kind(**values)

    return block
