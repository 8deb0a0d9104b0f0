"""TeX as MathML, which browsers draw with no script and no font from another host."""

from html import escape, unescape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MAX_FORMULA = 2000

# A macro can expand without bound.
_DEFINITIONS = ("\\def", "\\DeclareMathOperator", "newcommand", "newenvironment")

# The converter passes `\href`, `\style` and the like through, so only these reach a page.
_ATTRIBUTES = frozenset({"accent", "display", "fence", "linethickness", "mathvariant", "stretchy"})


def mathml(tex: str, *, display: bool) -> str | None:
    """The formula as MathML. None if it cannot be converted, or the `site` extra is missing."""
    if len(tex) > MAX_FORMULA or any(word in tex for word in _DEFINITIONS):
        return None
    try:
        from latex2mathml.converter import convert_to_element

        return _serialised(convert_to_element(tex, display="block" if display else "inline"))
    except Exception:  # Its errors for bad TeX share no base class.
        return None


def _serialised(element: "Element") -> str:
    attributes = "".join(
        f' {name}="{escape(value)}"' for name, value in element.items() if name in _ATTRIBUTES
    )
    # The converter's text holds character references beside raw `<`.
    text = escape(unescape(element.text or ""))
    return f"<{element.tag}{attributes}>{text}{''.join(map(_serialised, element))}</{element.tag}>"
