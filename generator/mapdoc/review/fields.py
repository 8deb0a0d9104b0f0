"""The changes between two blocks of plain data, field by field."""

from collections.abc import Iterator
from typing import Any

from mapdoc.records.writer import dump_yaml
from mapdoc.review.change import Change
from mapdoc.review.sameness import same_code, same_words

Changes = Iterator[Change]
Flat = dict[tuple[str, ...], str]

_PROSE = {"note", "title", "description", "prose", "reason"}
_CODE = {"setup", "torch", "paddle", "code", "set", "convert", "recipe", "if", "remedy"}
# A field takes the kind of the first of its keys that is listed here.
_KIND_OF_KEY = {
    "ignore": "ignore",
    "probe": "probe",
    "skip": "probe",
    "unsteady": "probe",
    "url": "link",
    "api": "target",
    "older": "decision",
    "category": "category",
    "alias_of": "state",
    "state": "state",
    **dict.fromkeys(("set", "same_default"), "default"),
    **dict.fromkeys(
        ("action", "differs", "convert", "recipe", "composite", "by_keyword", "fix", "avoided"),
        "decision",
    ),
    **dict.fromkeys(_PROSE, "note"),
}


def flatten(data: Any, keys: tuple[str, ...] = ()) -> Flat:
    """Map the path of keys of each value in nested data to its text.

    The key `zh` is left out, so a Chinese text keeps its path when English is added.
    """
    if isinstance(data, dict):
        parts = (flatten(data[key], keys if key == "zh" else (*keys, key)) for key in data)
        return {place: text for part in parts for place, text in part.items()}
    if isinstance(data, list):
        plain = all(isinstance(item, str) for item in data)
        return {keys: ", ".join(data) if plain else dump_yaml(data).strip()}
    return {keys: str(data).lower() if isinstance(data, bool) else str(data).rstrip()}


def field_changes(before: Any, after: Any, kind: str, label: str = "") -> Changes:
    """Yield a change for each field that differs, of kind `kind` unless its key implies one."""
    old, new = flatten(before), flatten(after)
    for keys in {**old, **new}:
        was, now = old.get(keys) or None, new.get(keys) or None
        if was == now:
            continue
        own_kind = next((_KIND_OF_KEY[key] for key in keys if key in _KIND_OF_KEY), kind)
        if was and now and _is_cosmetic(keys, was, now):
            own_kind = "punctuation"
        elif kind == "caveat" and own_kind == "note":
            own_kind = kind
        change = Change(None, own_kind, within(label, ".".join(keys)), was, now)
        yield _with_language(change, keys, old, new)


def _with_language(change: Change, keys: tuple[str, ...], old: Flat, new: Flat) -> Change:
    """If the changed field has two languages, record in the change which one was edited.

    If it was reworded and the other language was not, also record that other text.
    """
    language, other = ("en", keys[:-1]) if keys[-1] == "en" else ("zh", (*keys, "en"))
    if other not in old and other not in new:
        return change
    is_reworded = change.before and change.after and change.kind != "punctuation"
    stayed = is_reworded and other in old and other in new and same_words(old[other], new[other])
    return change._replace(language=language, other_language=new[other] if stayed else None)


def _is_cosmetic(keys: tuple[str, ...], before: str, after: str) -> bool:
    if keys[0] in ("ignore", "probe"):
        return keys[:2] in (("probe", "calls"), ("probe", "inputs")) and same_code(before, after)
    # Below `fix`, a key may be a parameter's name, such as `reason`.
    if keys[0] == "fix":
        return same_code(before, after)
    if _PROSE.intersection(keys):
        return same_words(before, after)
    return keys[-1] in _CODE and same_code(before, after)


def within(label: str, part: str) -> str:
    return ": ".join(filter(None, (label, part)))
