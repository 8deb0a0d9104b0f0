"""A page's list of warnings: one item for each difference that ordinary code can meet."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from mapdoc.calls.syntax import CALLEE
from mapdoc.catalogue.resolved import MeasuredCaveat, Resolved
from mapdoc.conversion.remedies import Remedy, remedy_of, shims_used
from mapdoc.core.markdown import code_span, one_line
from mapdoc.observed.differences import ORDINARY_INPUTS, Difference, ExampleRun
from mapdoc.records.model import Caveat, Example
from mapdoc.records.naming import is_method
from mapdoc.records.shims import Shim
from mapdoc.upstream.render.code import LONGEST_SPAN, fenced, with_full_names
from mapdoc.upstream.render.conditions import inputs_clause, note_with_condition
from mapdoc.upstream.render.remedies import remedy_change
from mapdoc.upstream.render.sentences import sentences
from mapdoc.views.calls import call_with_fix
from mapdoc.views.hazards import hazards
from mapdoc.views.measured import difference_shims
from mapdoc.views.phrases import Phrases

_CORNER_CASES = {"nan", "infinite", "large", "empty", "0-d", "complex", "boundary", "tied"}
_LONGEST_ITEM = 220
_MOST_CODE_IN_AN_ITEM = 120
# A Chinese clause that gives advice. A clause with 会 or 被 describes what happens instead.
_ADVICE = re.compile(
    r"[，。；：](?:请|应|要(?!求)|先|把|让|可[以用按把再先改在]|需要?(?:先|把|用|自己))"
    r"|(?:^|[，。；：])[^，。；：会被]*(?:改[用为成]|写成|即可)"
)


class WarningItem(NamedTuple):
    text: str
    """The warning, in whole sentences."""
    lead_in: str = ""
    code: str = ""
    """The code to show in a fence below the item, after `lead_in`."""
    shims: tuple[Shim, ...] = ()
    """The shims that the item's code needs."""
    remedy: str = ""
    """The code that the item recommends, whether that is in `text` or in `code`."""

    @property
    def named_shims(self) -> list[Shim]:
        """The shims that the item names itself, without those that only another shim uses."""
        return named_in(f"{self.text} {self.code}", self.shims)

    def in_one_line(self, phrases: Phrases) -> str:
        """The item for a table cell. Code of several lines is left out."""
        if not self.code or "\n" in self.code:
            return self.text
        return sentences([self.text, phrases("markdown.remedy", new=code_span(self.code))], phrases)

    def as_item(self, phrases: Phrases) -> str:
        text = phrases("mark.space").join(filter(None, [self.text, self.lead_in]))
        return f"- {text}\n\n{fenced(self.code)}" if self.code else f"- {text}"


def named_in(text: str, shims: Iterable[Shim]) -> list[Shim]:
    """The shims whose names occur in `text` as whole words."""
    words = set(re.findall(r"\w+", text))
    return [shim for shim in shims if shim.name in words]


def listed_caveats(resolved: Resolved) -> list[MeasuredCaveat]:
    """The caveats that the Markdown page lists, in the order in which the site shows them.

    An alias lists only its own caveats, and not those of the API that it stands for.
    """
    caveats = resolved.caveats
    inherited = len(caveats) - len(resolved.mapping.caveats)
    own = (caveats[found.number - 1] for found in hazards(resolved) if found.number > inherited)
    return [each for each in own if _is_listed(each.caveat)]


def _is_listed(caveat: Caveat) -> bool:
    return not _is_corner_case(caveat) if caveat.markdown is None else caveat.markdown


def _is_corner_case(caveat: Caveat) -> bool:
    return bool(caveat.inputs) and _CORNER_CASES.issuperset(caveat.inputs)


def warnings(
    resolved: Resolved, examples: Collection[Example], phrases: Phrases
) -> list[WarningItem]:
    """The page's warnings: one for each notable measured difference, then those for caveats.

    `examples` are those that the page shows. A remedy that is among them is not repeated.
    """
    written: dict[str, WarningItem] = {}  # Several caveats may share a note.
    for each in listed_caveats(resolved):
        caveat, text = each.caveat, note_with_condition(each.caveat, phrases)
        if caveat.fix:
            written.setdefault(text, _with_fix(resolved, caveat, text, phrases))
            continue
        remedy = remedy_of(resolved.real, caveat) if examples else None
        code = remedy and _statement(remedy.code)
        showing = [one for one in examples if _statement(one.paddle or "") == code]
        # An error or a different type needs no item if a row's example already shows the remedy.
        is_in_table = any(one.for_ for one in showing) and each.effect in ("error", "form")
        if not is_in_table or resolved.everyday == "differs":
            # Advice in the note is preferred, since a remedy only fits the data of its example.
            has_advice = showing or _ADVICE.search(caveat.note.zh)
            old, new = ("", "") if has_advice else remedy_change(caveat)
            used = shims_used(resolved.real.shims, new)
            written.setdefault(text, _with_code(caveat, text, old, new, used, phrases))
    is_alias = resolved.mapping is not resolved.real
    measured = _measured(resolved, bool(resolved.caveats if is_alias else written), phrases)
    return [*{item.text: item for item in measured}.values(), *_each_remedy_once(written, phrases)]


def _each_remedy_once(items: dict[str, WarningItem], phrases: Phrases) -> list[WarningItem]:
    """Group the items that share a remedy, and give the remedy only in the first of each group.

    `items` maps each caveat's note to its item.
    """
    groups: dict[str, list[WarningItem]] = {}
    for note, item in items.items():
        group = groups.setdefault(item.remedy or note, [])
        as_above = WarningItem(sentences([note, phrases("markdown.same-remedy")], phrases))
        group.append(as_above if group else item)
    return [item for group in groups.values() for item in group]


def _statement(code: str) -> str:
    return code.strip().removeprefix("result = ")


def _with_fix(resolved: Resolved, caveat: Caveat, text: str, phrases: Phrases) -> WarningItem:
    """The warning for a caveat with a fix: its note, and the fixed call unless the page shows it.

    If the plain call cannot be converted, the call in the caveat's example is shown.
    """
    if resolved.mends(caveat):
        return WarningItem(text)
    if call := call_with_fix(resolved, caveat):
        old, new = "", call.paddle or ""
        if not _fits_in_item(caveat, new):
            old, new = _replaced_callee(resolved, caveat, new) or (old, new)
        return _with_code(caveat, text, old, new, call.shims, phrases)
    remedy = remedy_of(resolved.real, caveat) or Remedy("")
    return _with_code(caveat, text, "", remedy.code, remedy.shims, phrases)


def _replaced_callee(resolved: Resolved, caveat: Caveat, code: str) -> tuple[str, str] | None:
    """The Paddle API and its replacement, if the fix only changes which function is called."""
    fix, api = caveat.fix, resolved.real.target
    if not (fix and fix.codes == [fix.call] and api) or is_method(api):
        return None
    callee = re.sub(rf"\b{CALLEE}\b", api, fix.codes[0])
    return (api, callee) if f"{callee}(" in code and _fits_in_item(caveat, callee, api) else None


def _fits_in_item(caveat: Caveat, code: str, old: str = "") -> bool:
    # The Chinese note is measured in every language, so that all versions have one layout.
    room = min(_LONGEST_ITEM - len(caveat.note.zh), _MOST_CODE_IN_AN_ITEM)
    return "\n" not in code and len(code) <= LONGEST_SPAN and len(old + code) <= room


def _with_code(
    caveat: Caveat, text: str, old: str, new: str, shims: tuple[Shim, ...], phrases: Phrases
) -> WarningItem:
    """A warning that recommends the code `new`: inline if it is short, or else in a code block."""
    code = _statement(new)
    if not code or code_span(code) in text:
        return WarningItem(text, shims=shims)
    if _fits_in_item(caveat, code):
        key = "remedy-for" if old and _fits_in_item(caveat, code, old) else "remedy"
        advice = phrases(f"markdown.{key}", old=code_span(old), new=code_span(code))
        return WarningItem(sentences([text, advice], phrases), shims=shims, remedy=code)
    return WarningItem(text, phrases("markdown.remedy-below"), new, shims, code)


def _measured(resolved: Resolved, has_caveats: bool, phrases: Phrases) -> Iterator[WarningItem]:
    """Items for the differences that were measured on ordinary input and have no caveat yet."""
    for found in resolved.uncovered:
        is_grave = found.effect in ("silent", "crash") and found.inputs in ORDINARY_INPUTS
        if is_grave or (found.everyday and not has_caveats):
            when = inputs_clause([found.inputs], phrases)
            text = phrases(f"markdown.effect.{found.effect}", when=when[0].upper() + when[1:])
            item = _comparison(text, found.torch_code, found.paddle_code, found, phrases)
            yield item._replace(shims=difference_shims(resolved, found))
    runs = zip(resolved.real.record.examples, resolved.evidence.examples, strict=False)
    for example, run in runs:
        if run.effect == "silent" and example.torch and example.paddle:
            text = phrases("markdown.effect.silent", when=phrases("markdown.when.ordinary"))
            torch = with_full_names(example.torch, "torch")
            yield _comparison(text, torch, with_full_names(example.paddle, "paddle"), run, phrases)


def _comparison(
    text: str, torch: str, paddle: str, results: Difference | ExampleRun, phrases: Phrases
) -> WarningItem:
    sides = ((torch, results.torch_result), (paddle, results.paddle_result))
    code = "\n".join(f"{call.strip()}  # {one_line(result)}" for call, result in sides)
    return WarningItem(text, phrases("markdown.for-example"), code)
