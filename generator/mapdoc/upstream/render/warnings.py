"""What to watch for: one list item for each difference that ordinary code can meet."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from mapdoc.catalogue.resolved import MeasuredCaveat, Resolved
from mapdoc.conversion.syntax import CALLED, PASSED, names_read
from mapdoc.core.markdown import code_span, one_line
from mapdoc.observed.differences import ORDINARY_INPUTS, Difference, ExampleRun
from mapdoc.records.model import Caveat
from mapdoc.upstream.render.code import LONGEST_SPAN, fenced, with_full_names
from mapdoc.upstream.render.remedies import remedy_of
from mapdoc.upstream.render.sentences import sentences, text_of
from mapdoc.views.caveats import gravity
from mapdoc.views.conditions import input_kinds
from mapdoc.views.phrases import Phrases

_CORNER_CASES = {"nan", "infinite", "large", "empty", "0-d", "complex", "boundary", "tied"}
_LONGEST_ITEM = 220
# A Chinese clause that tells the reader what to do. If one is missed, the page only gets longer.
_ADVICE = re.compile(
    r"[，。；：](?:请|应|要(?!求)|先|把|让|可以?(?!能)|需要?(?:先|把|用|自己))|改[用为成]|写成|即可"
)


class Warning(NamedTuple):
    text: str
    """Whole sentences."""
    lead_in: str = ""
    code: str = ""
    """Fenced below the item, after `lead_in`. A table's cell has no room for either."""

    def as_item(self, phrases: Phrases) -> str:
        text = phrases("mark.space").join(filter(None, [self.text, self.lead_in]))
        return f"- {text}\n\n{fenced(self.code)}" if self.code else f"- {text}"


def listed_caveats(resolved: Resolved) -> list[MeasuredCaveat]:
    """Gravest first. An alias lists only its own, since it links to its real record's page."""
    caveats = resolved.caveats
    own = caveats[len(caveats) - len(resolved.mapping.caveats) :]
    everyday = {found.effect for found in resolved.differences if found.everyday}
    return sorted((each for each in own if _is_listed(each, everyday)), key=gravity)


def _is_listed(measured: MeasuredCaveat, everyday: Collection[str]) -> bool:
    inputs = set(measured.caveat.inputs)
    if measured.effect == "error" and "error" not in everyday:
        # An error announces itself, so only one that ordinary input raises is worth a line.
        return not inputs or not inputs.isdisjoint(ORDINARY_INPUTS)
    return not inputs or not inputs <= _CORNER_CASES


def warnings(resolved: Resolved, shown_code: Collection[str], phrases: Phrases) -> list[Warning]:
    """A remedy that is among `shown_code`, the page's examples, is not repeated."""
    shown = {_statement(code) for code in shown_code}
    written = []
    for each in listed_caveats(resolved):
        is_shown = _statement(each.caveat.remedy or "") in shown
        # The table and its example already tell of such an error or type.
        if not (is_shown and each.effect in ("error", "form") and resolved.everyday != "differs"):
            written.append(_from_caveat(each.caveat, is_shown, phrases))
    measured = _measured(resolved, bool(written), phrases)
    return list({warning.text: warning for warning in (*measured, *written)}.values())


def _statement(code: str) -> str:
    return code.strip().removeprefix("result = ")


def _from_caveat(caveat: Caveat, is_shown: bool, phrases: Phrases) -> Warning:
    text = _with_condition(caveat, phrases)
    # A remedy is written for one example's data, so the note's own advice is the better one.
    remedy = None if is_shown or _ADVICE.search(caveat.note.zh) else remedy_of(caveat)
    if remedy is None:
        return Warning(text)
    old, new = remedy.expressions or ("", _statement(remedy.statements))
    if code_span(new) in text:
        return Warning(text)
    # The Chinese note decides, so that a page has one layout in every language.
    room = min(_LONGEST_ITEM - len(caveat.note.zh), 3 * LONGEST_SPAN // 2)
    if "\n" not in new and len(new) <= min(room, LONGEST_SPAN):
        key = "remedy-for" if old and len(old + new) <= room else "remedy"
        advice = phrases(f"markdown.{key}", old=code_span(old), new=code_span(new))
        return Warning(sentences([text, advice], phrases))
    return Warning(text, phrases("markdown.remedy-below"), remedy.statements)


def _with_condition(caveat: Caveat, phrases: Phrases) -> str:
    """A note says when it applies. Only what it leaves out is put before it."""
    note, chinese = text_of(caveat.note, phrases), caveat.note.zh
    note = sentences([note if "```" in note else one_line(note)], phrases)
    condition, names = one_line(caveat.if_ or ""), names_read(caveat.if_)
    is_plain = len(condition) <= LONGEST_SPAN // 2 and names.isdisjoint((PASSED, CALLED))
    if names and is_plain and not any(word in chinese for word in ("时", *names)):
        note = phrases("markdown.if", condition=code_span(condition), note=note)
    device = caveat.when.get("device", "").upper()
    if device not in chinese.upper():
        note = phrases("markdown.on-device", device=device, note=note)
    return note


def _measured(resolved: Resolved, has_caveats: bool, phrases: Phrases) -> Iterator[Warning]:
    """What was measured on ordinary input, and has no caveat yet."""
    for found in resolved.uncovered:
        is_grave = found.effect in ("silent", "crash") and found.inputs in ORDINARY_INPUTS
        if is_grave or (found.everyday and not has_caveats):
            when = phrases.get(f"markdown.when.{found.inputs}") or phrases(
                "markdown.when.other", inputs=input_kinds([found.inputs], phrases)
            )
            text = phrases(f"markdown.effect.{found.effect}", when=when)
            yield _comparison(text, found.torch_code, found.paddle_code, found, phrases)
    runs = zip(resolved.real.record.examples, resolved.evidence.examples, strict=False)
    for example, run in runs:
        if run.effect == "silent" and example.torch and example.paddle:
            text = phrases("markdown.effect.silent", when=phrases("markdown.when.ordinary"))
            torch = with_full_names(example.torch, "torch")
            yield _comparison(text, torch, with_full_names(example.paddle, "paddle"), run, phrases)


def _comparison(
    text: str, torch: str, paddle: str, results: Difference | ExampleRun, phrases: Phrases
) -> Warning:
    sides = ((torch, results.torch_result), (paddle, results.paddle_result))
    code = "\n".join(f"{call.strip()}  # {one_line(result)}" for call, result in sides)
    return Warning(text, phrases("markdown.for-example"), code)
