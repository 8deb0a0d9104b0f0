"""The site as plain text: each API's Markdown page, and `llms.txt`, which lists them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from urllib.parse import quote

from mapdoc.catalogue.mapping import Mapping
from mapdoc.records.project import Project
from mapdoc.upstream.escaping import escape_name
from mapdoc.website.language_site import LanguageSite

RenderMarkdown = Callable[[Project, Iterable[Mapping]], dict[str, str]]
"""Gives the page of each mapping, by API. That is another feature's work."""


def llms_text(site: LanguageSite) -> str:
    phrases, namespaces = site.phrases, defaultdict(list)
    for api, row in site.rows.items():
        url = site.markdown_url(site.records.summaries[api].real) or row.url
        facts = (*row.targets[:1], row.category_label, row.grade and row.grade.label)
        said = " · ".join(escape_name(fact) for fact in facts if fact)
        link = f"[{escape_name(api)}]({quote(url.removeprefix('../'))})"
        namespaces[row.namespace].append(f"- {link}: {said}")
    versions = ", ".join(f"{name} {version}" for name, version in site.settings.frameworks.items())
    parts = [
        f"# {escape_name(site.title)}",
        f"> {phrases('llms.summary')}",
        *filter(None, [escape_name(versions)]),
        f"## {phrases('llms.data')}",
        f"- [mappings.json](data/mappings.json): {phrases('llms.json')}",
    ]
    for namespace, lines in namespaces.items():
        parts += [f"## {escape_name(namespace)}", "\n".join(lines)]
    return "\n\n".join(parts) + "\n"
