"""What the site's search reads: `ranking.js` and `words.js` take this apart again."""

import json
import re
from collections import Counter
from pathlib import Path

import yaml

from mapdoc.catalogue.names import usual_names
from mapdoc.views import addresses as at
from mapdoc.views.label import Grade
from mapdoc.views.prose import Prose
from mapdoc.website.language_site import LanguageSite
from mapdoc.website.manual import chapters_for_search

USAGE = Path(__file__).with_name("usage.json")
"""How often real packages use each API. `benchmarks/usage.py` counts it."""

_WORDS = Path(__file__).with_name("search_words.yaml")
_HEADING = re.compile(r"^#+ (.+)", re.MULTILINE)


def search_index(site: LanguageSite) -> dict[str, object]:
    """Both languages are searched on either site. A text that many records share is kept once."""
    summaries, usage = site.records.summaries, Counter[str]()
    for api, count in json.loads(USAGE.read_text("utf-8")).items():
        usage[summaries[api].real if api in summaries else api] += count
    texts: dict[str, int] = {}
    errors: dict[str, int] = {}
    grades: dict[Grade, int] = {}
    hits: list[list[object]] = []
    for api, row in site.rows.items():
        summary = summaries[api]
        notes = (note for note in (summary.gist, *summary.notes) if note)
        hits.append(
            [
                api,
                row.url.removeprefix("../"),
                row.category_label,
                _gist(row.gist),
                [*(row.targets or [""]), *summary.alternatives],
                summary.parameters,
                [texts.setdefault(" ".join(filter(None, note)), len(texts)) for note in notes],
                row.number,
                row.grade and grades.setdefault(row.grade, len(grades)),
                int(row.real is not None),
                usage[api],
                summary.paddle_names,
                [errors.setdefault(error, len(errors)) for error in summary.errors],
            ]
        )
    unmapped = site.phrases("coverage.unmapped")
    for namespace in site.coverage:
        hits += [[api, f"{at.COVERAGE}.html#{api}", unmapped] for api in namespace.unmapped]
    left_out = site.phrases("coverage.left-out")
    for reason, apis in site.left_out:
        hits += [[api, f"{at.COVERAGE}.html#{api}", left_out, _gist(reason)] for api in apis]
    for name, text in chapters_for_search(site.manual, site.language).items():
        if headings := _HEADING.findall(text):
            url = f"{name}.html"
            words_at = texts.setdefault(" ".join(headings), len(texts))
            hits.append([headings[0], url, site.phrases("nav.manual"), "", [], [], [words_at]])
    return {
        "hits": hits,
        "texts": list(texts),
        "errors": list(errors),
        "grades": list(grades),
        "names": usual_names(),
        "words": yaml.load(_WORDS.read_text("utf-8"), yaml.CBaseLoader),
    }


def _gist(text: Prose | None) -> str:
    return text.text[:120].replace("`", "") if text else ""
