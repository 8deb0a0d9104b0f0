"""The site as plain text: each API's Markdown page, and `llms.txt`, which lists them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from urllib.parse import quote

from mapdoc.catalogue.resolved import Resolved
from mapdoc.records.project import Project
from mapdoc.upstream.escaping import escape_name
from mapdoc.website.language_site import LanguageSite

RenderMarkdown = Callable[[Project, Iterable[Resolved], str, Callable[[str], str]], dict[str, str]]
"""Gives each API's page, in a language and linked to the site. That is another feature's work."""


def markdown_files(
    site: LanguageSite, apis: Iterable[Resolved], render: RenderMarkdown
) -> dict[str, bytes]:
    """By their paths from the top of the language. Each stands beside the page that it links to."""
    pages = render(site.project, apis, site.language, lambda api: f"../{site.addresses.url(api)}")
    return {f"{site.addresses.page(api)}.md": as_served(text) for api, text in pages.items()}


def as_served(text: str) -> bytes:
    """A static server may send no charset. A byte order mark then keeps a browser from guessing."""
    return text.encode("utf-8-sig", errors="backslashreplace")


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
