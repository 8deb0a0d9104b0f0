"""A Sphinx extension that points the manual's links and toctrees at the site's own language.

Every chapter and translation is built for every language, so that each has a stable URL.
"""

import posixpath
import re
from collections.abc import Iterable, Set
from urllib.parse import unquote

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.environment import BuildEnvironment

from mapdoc.views.addresses import MANUAL
from mapdoc.views.fragment import Link
from mapdoc.website.manual import LANGUAGE_TAGS, chapter_for_language, original_name

_HAN = re.compile("[\u4e00-\u9fff]")


def chapter_context(builder: Builder, chapter: str) -> dict[str, object]:
    """The theme's variables for a chapter: its language, its translations and the chapter list."""
    env = builder.env

    def link(name: str) -> Link:
        return Link(env.titles[name].astext(), builder.get_relative_uri(chapter, name))

    listed = [_for_this_site(env, MANUAL), *env.toctree_includes.get(MANUAL, ())]
    versions = (
        chapter_for_language(chapter, language, env.found_docs) for language in LANGUAGE_TAGS
    )
    return {
        "body_language": _written_in(env, chapter),
        "versions": {_written_in(env, name): link(name) for name in versions},
        "chapters": [(link(name), name) for name in listed if name in env.titles],
        "chapter_languages": {name: _written_in(env, name) for name in env.titles},
    }


def _written_in(env: BuildEnvironment, chapter: str) -> str:
    """A chapter's language tag, from its name's ending, or else from the script of its title."""
    if original_name(chapter) != chapter:
        return LANGUAGE_TAGS[chapter.rpartition("-")[2]]
    return LANGUAGE_TAGS["zh" if _HAN.search(env.titles[chapter].astext()) else "en"]


def _for_this_site(env: BuildEnvironment, chapter: str) -> str:
    """The version of a chapter to show in the language that is being built."""
    return chapter_for_language(chapter, env.config.language.partition("_")[0], env.found_docs)


def _list_translations(app: Sphinx, doctree: nodes.document) -> None:
    """Replace each toctree entry with its version in this site's language."""
    env = app.env
    for toctree in doctree.findall(addnodes.toctree):
        titles: dict[str, str | None] = {}
        for title, name in toctree["entries"]:
            shown = _for_this_site(env, name)
            titles.setdefault(shown, title if shown == name else None)
        toctree["entries"] = [(title, name) for name, title in titles.items()]
        toctree["includefiles"] = [name for name in titles if name in env.found_docs]
    if _for_this_site(env, env.docname) != env.docname:
        env.metadata[env.docname]["orphan"] = True


def _mark_language(app: Sphinx, doctree: nodes.document) -> None:
    """Give the chapter's toctree entries a `language-*` class, which docutils writes as `lang`."""
    for link in app.env.tocs[app.env.docname].findall(nodes.reference):
        link["classes"].append(f"language-{_written_in(app.env, app.env.docname)}")


def _link_to_translations(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Point links between chapters at the versions in this site's language.

    A link stays as it is if it names a translation, or leads from a translation to its own
    original.
    """
    for link in doctree.findall(nodes.reference):
        path, _, anchor = link.get("refuri", "").partition("#")
        target = posixpath.join(posixpath.dirname(docname), unquote(path).removesuffix(".html"))
        target = posixpath.normpath(target)
        if not link.get("internal") or original_name(target) != target:
            continue
        shown = _for_this_site(app.env, target)
        if shown == target or target == original_name(docname):
            continue
        same_section = _same_section(app.env, target, shown, f"#{anchor}" if anchor else "")
        if same_section is not None:
            link["refuri"] = app.builder.get_relative_uri(docname, shown) + same_section


def _same_section(
    env: BuildEnvironment, original: str, translation: str, anchor: str
) -> str | None:
    """The translation's anchor for a section of the original, matched by position.

    None if the two have different numbers of sections, or the anchor is not a section's.
    """
    if not anchor:
        return ""
    before, after = (
        [link["anchorname"] for link in env.tocs[name].findall(nodes.reference)]
        for name in (original, translation)
    )
    return after[before.index(anchor)] if anchor in before and len(before) == len(after) else None


def _read_again(
    app: Sphinx, env: BuildEnvironment, added: Set[str], changed: Set[str], removed: Set[str]
) -> Iterable[str]:
    """Make Sphinx read every chapter again if one was added or removed, as toctrees may change."""
    return env.found_docs if added or removed else ()


def setup(app: Sphinx) -> None:
    app.connect("env-get-outdated", _read_again)
    # Sphinx collects toctrees and titles at priority 500.
    app.connect("doctree-read", _list_translations, priority=400)
    app.connect("doctree-read", _mark_language, priority=600)
    app.connect("doctree-resolved", _link_to_translations)
