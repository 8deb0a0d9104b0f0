"""Whether two defaults are one value written in two ways."""

import re
from functools import lru_cache

from mapdoc.calls.dtypes import DTYPES

_FUNCTION = re.compile(r"<(?:function|class|built-in\w*)'?([\w.]+?)'?(?:at0x\w+)?>")
_DOTTED = re.compile(r"(?:[A-Za-z_]\w*\.)+([A-Za-z_]\w*)")
_QUOTES = "'\"‘’“”"


def same_default(torch: str, paddle: str) -> bool:
    """Whether two defaults mean one value, as `(1, 1)` and `1`, or `torch.int64` and `'int64'`."""
    return torch == paddle or default_value(torch) == default_value(paddle)


@lru_cache(maxsize=4096)
def default_value(default: str) -> object:
    """A hashable value that is equal for all spellings of a default."""
    text = "".join(default.split())
    if text.startswith("torch.Size("):
        text = text.removeprefix("torch.Size(").removesuffix(")") or "()"
    if text[:1] in ("(", "[") and text[-1] in (")", "]"):
        items = tuple(_scalar(item) for item in text[1:-1].split(",") if item)
        return items[0] if len(set(items)) == 1 else items
    return _scalar(text)


def _scalar(text: str) -> object:
    if function := _FUNCTION.fullmatch(text):
        text = function[1]
    if dotted := _DOTTED.fullmatch(text):
        text = DTYPES.get(dotted[1], dotted[1])
    if text in ("True", "False"):
        return text == "True"
    if text == "None":
        return None
    text = text.removeprefix("float(").removesuffix(")").strip(_QUOTES)
    dividend, _, divisor = text.partition("/")
    try:
        return text if text == "nan" else float(dividend) / float(divisor or 1)
    except (ValueError, ZeroDivisionError):
        return text
