"""Writing a caveat's note together with the conditions under which it applies."""

import re
from collections.abc import Sequence
from typing import get_args

from mapdoc.calls.syntax import names_read
from mapdoc.records.model import Caveat, LaterUse
from mapdoc.upstream.render.sentences import sentence
from mapdoc.views.conditions import call_clauses, input_kinds, spaced
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of

_CODE = re.compile("`[^`]*`")
_BLANK_LINES = re.compile(r"\n\s*\n")
_SHORT_CONDITION = 50


def note_with_condition(caveat: Caveat, phrases: Phrases) -> str:
    """The caveat's note, preceded by any of its conditions that the note does not mention."""
    note = text_of(caveat.note, phrases)
    # A blank line would end the list item.
    note = sentence(note if "```" in note else _BLANK_LINES.sub("\n", note), phrases)
    clauses = [
        clause for item in caveat.when.items() if (clause := _when_clause(*item, note, phrases))
    ]
    leads = [*clauses, *_unsaid_conditions(caveat, phrases)]
    if not leads:
        return note
    lead = phrases("mark.clause").join(leads)
    return phrases("markdown.condition", lead=lead[0].upper() + lead[1:], note=note)


def inputs_clause(kinds: Sequence[str], phrases: Phrases) -> str:
    """A clause such as "with an empty tensor", to open a sentence about those inputs."""
    if len(kinds) == 1 and (own_words := phrases.get(f"markdown.when.{kinds[0]}")):
        return own_words[0].lower() + own_words[1:]
    return spaced(phrases("markdown.when.other", inputs=input_kinds(kinds, phrases)))


def _when_clause(key: str, value: str, note: str, phrases: Phrases) -> str:
    """One entry of the caveat's `when` in words, or "" if the note already names it."""
    name = value.upper() if key == "device" else phrases.get(f"markdown.modes.{value}") or value
    if value == "absent" or name.lower() in note.lower():
        return ""
    phrase = key if key in ("device", "mode") else "other"
    return spaced(phrases(f"markdown.where.{phrase}", key=key, name=name))


def _unsaid_conditions(caveat: Caveat, phrases: Phrases) -> list[str]:
    """Clauses for the caveat's `inputs` and `if`, where its note seems not to state them.

    The Chinese note is tested in every language, so that all versions of a page have one layout.
    """
    note, code = caveat.note.zh.strip(), " ".join((caveat.if_ or "").split())
    words = _CODE.sub("", note)
    has_one_clause = not re.search("[，；：。].", words)
    conditions = []
    kinds = [kind for kind in caveat.inputs if kind not in get_args(LaterUse)]
    if kinds and has_one_clause and "时" not in words:
        conditions.append(inputs_clause(kinds, phrases))
    is_said = "时" in words or any(name in note for name in names_read(code))
    if code and not is_said and (has_one_clause or len(code) <= _SHORT_CONDITION):
        conditions += call_clauses(code, phrases)
    return conditions
