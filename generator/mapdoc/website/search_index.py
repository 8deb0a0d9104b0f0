"""The search index: the data that `ranking.js` and the theme's other search scripts read."""

import builtins
import json
import keyword
import re
from collections import Counter, defaultdict
from functools import cache, lru_cache
from pathlib import Path

import yaml

from mapdoc.calls.operators import method_call
from mapdoc.calls.syntax import dotted_name, parse_expression, parse_statement
from mapdoc.catalogue.category import Category
from mapdoc.catalogue.links import in_language, search_link
from mapdoc.catalogue.names import typed_names
from mapdoc.catalogue.paddle_names import Counterparts, names_with, torch_by_paddle
from mapdoc.observed.snapshot import load_snapshot
from mapdoc.reading.typed_line import names_of_no_tensor
from mapdoc.records.libraries import TORCH_FAMILY
from mapdoc.records.naming import LOWER_CASE_CLASSES
from mapdoc.views import addresses as at
from mapdoc.views.label import Grade
from mapdoc.views.prose import Prose
from mapdoc.website.language_site import LanguageSite
from mapdoc.website.listings import reading_order
from mapdoc.website.manual import chapters_for_search
from mapdoc.website.site_records import SiteRecords

USAGE = Path(__file__).with_name("usage.json")
"""How often real packages use each API. `benchmarks/usage.py` counts it."""

# The phrases that `search.js` shows. It fills in their `[name]` placeholders.
_PHRASES = ("mark", "elsewhere", "unrecorded", "member", "reason", "paddle", "error")
_PRECEDENCE = (
    "+= -= *= /= //= %= **= &= |= ^= <<= >>=",
    *("== != < <= > >= in", "|", "^", "&", "<< >>", "+ -", "* / // % @", "**"),
)
_HEADING = re.compile(r"^#+ (.+)", re.MULTILINE)


def search_index(site: LanguageSite) -> dict[str, object]:
    """Build the index for one language.

    Each entry of `hits` is an array, to keep the file small; `ranking.js` names its fields. Values
    that recur are stored once, in `texts`, `errors`, `labels` and `grades`, and hits refer to them
    by position. A text holds both languages, one on each line, so either can be searched on any
    site.
    """
    summaries, usage = site.records.summaries, Counter[str]()
    for api, count in json.loads(USAGE.read_text("utf-8")).items():
        usage[summaries[api].real if api in summaries else api] += count
    texts: dict[str, int] = {}
    errors: dict[str, int] = {}
    labels: dict[str, int] = {}
    grades: dict[Grade, int] = {}
    hits: list[list[object]] = []
    for api, row in site.rows.items():
        summary = summaries[api]
        notes = (note for note in (summary.gist, *summary.notes) if note)
        url = row.url.removeprefix("../")
        hits.append(
            [
                api,
                "" if url == f"api/{api}.html" else url,
                labels.setdefault(row.category_label, len(labels)),
                _plain(row.gist)[:120],
                [*(row.targets or [""]), *summary.alternatives],
                summary.parameters,
                [texts.setdefault("\n".join(filter(None, note)), len(texts)) for note in notes],
                row.number,
                row.grade and grades.setdefault(row.grade, len(grades)),
                int(row.real is not None),
                usage[api],
                summary.paddle_names,
                [errors.setdefault(error, len(errors)) for error in summary.errors],
            ]
        )
    unmapped, left_out, manual = (
        labels.setdefault(site.phrases(key), len(labels))
        for key in ("coverage.unmapped", "coverage.left-out", "nav.manual")
    )
    for namespace in site.coverage:
        hits += [[api, f"{at.COVERAGE}.html#{api}", unmapped] for api in namespace.unmapped]
    for reason, apis in site.left_out:
        hits += [[api, f"{at.COVERAGE}.html#{api}", left_out, _plain(reason)] for api in apis]
    for name, text in chapters_for_search(site.manual, site.language).items():
        if headings := _HEADING.findall(text):
            url = f"{name}.html"
            text_position = texts.setdefault(" ".join(headings), len(texts))
            hits.append([headings[0], url, manual, "", [], [], [text_position]])
    return {
        "hits": hits,
        "texts": list(texts),
        "errors": list(errors),
        "grades": list(grades),
        "labels": list(labels),
        "phrases": {key: site.phrases(f"search.{key}") for key in _PHRASES},
        "names": typed_names(),
        "syntax": _syntax(),
        "noTensor": names_of_no_tensor(),
        "lowerCaseClasses": sorted(LOWER_CASE_CLASSES),
        "paddleSearch": in_language(search_link("paddle.NAME"), site.language),
        "words": _yaml_table("search_words.yaml"),
        "jobs": _yaml_table("search_jobs.yaml"),
        "messages": _yaml_table("search_errors.yaml"),
        "language": site.language,
        **_other_names(site.records),
    }


@lru_cache(maxsize=1)  # It is the same for each language.
def _other_names(records: SiteRecords) -> dict[str, object]:
    """The part of the index about names that have no record.

    `leads` maps a Paddle name, or another spelling of a torch name, to the position in `hits` of
    the API to show for it. `unrecorded` lists torch's remaining names, and `bases` gives the base
    class of each class that has a record.
    """
    summaries, snapshot = records.summaries, load_snapshot(records.project)
    places = {api: place for place, api in enumerate(sorted(summaries, key=reading_order))}
    counterparts = (
        Counterparts(api, summary.targets, summary.alternatives)
        for api, summary in summaries.items()
        if not summary.alias_of
    )
    leads = torch_by_paddle(counterparts, snapshot)
    unrecorded: list[str] = []
    bases: dict[str, str] = {}
    for library in sorted(snapshot.listings.keys() & TORCH_FAMILY):
        same = names_with(snapshot, library, "same_as").items()
        leads |= {name: api for name, api in same if api in places and name not in places}
        bases |= names_with(snapshot, library, "base")
        unrecorded += snapshot.listings[library].lines.keys() - places.keys() - leads.keys()
    return {
        "leads": _by_owner({name: places[api] for name, api in leads.items()}),
        "unrecorded": {
            owner: " ".join(members)
            for owner, members in _by_owner(dict.fromkeys(unrecorded, 0)).items()
        },
        "bases": {name: base for name, base in bases.items() if name in places},
        # The hits that Paddle lacks. Such a module or class is the hit for any name inside it.
        "lacking": [
            place
            for api, place in places.items()
            if summaries[api].state and summaries[api].category >= Category.REMOVABLE
        ],
    }


def _by_owner(names: dict[str, int]) -> dict[str, dict[str, int]]:
    """Group dotted names by their module or class, so that the file spells each of those once."""
    grouped: dict[str, dict[str, int]] = defaultdict(dict)
    for name in sorted(names):
        owner, _, member = name.rpartition(".")
        grouped[owner][member] = names[name]
    return grouped


def _syntax() -> dict[str, object]:
    """Python's operators, builtins and keywords, with which `code.js` parses code in a query.

    Each operator and builtin comes with the method that it calls, such as `__add__` for `+`.
    """
    return {
        # From the loosest binding to the tightest.
        "operators": [
            {
                symbol: [_method_called(f"{left} {symbol} b") for left in ("a", "1")]
                for symbol in level
            }
            for level in map(str.split, _PRECEDENCE)
        ],
        "signs": {sign: _method_called(f"{sign}a") for sign in "-+~"},
        "builtins": {
            name: _method_called(f"{name}(a)") for name in dir(builtins) if name.islower()
        },
        "keywords": [word for word in keyword.kwlist if word.islower()],
    }


def _method_called(code: str) -> str:
    """The method that a piece of code calls, as `__add__` for `a + b`, or "" if it calls none."""
    tree = parse_expression(code) or parse_statement(code)
    call = method_call(tree) if tree else None
    return dotted_name(call.func).rpartition(".")[2] if call else ""


@cache
def _yaml_table(name: str) -> object:
    return yaml.load(Path(__file__).with_name(name).read_text("utf-8"), yaml.CBaseLoader)


def _plain(text: Prose | None) -> str:
    """The text without Markdown's backticks."""
    return text.text.replace("`", "") if text else ""
